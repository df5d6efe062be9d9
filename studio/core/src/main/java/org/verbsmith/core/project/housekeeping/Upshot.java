package org.verbsmith.core.project.housekeeping;

import java.util.List;
import org.verbsmith.core.project.Project;

/**
 * What a piece of housekeeping comes to, for the author to see before taking it.
 *
 * @param asset the asset afterwards, or its copy
 * @param notes sentences about what else happens
 * @param usages the places that name the asset, and that are looked after
 * @param cautions the places that are left for the author: what can't be followed, or will name nothing
 */
public record Upshot(
        Project project, Asset asset, List<String> notes, List<Reference> usages, List<Reference> cautions) {}
