package org.verbsmith.app;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleNameEndingWith;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import java.util.Set;

@AnalyzeClasses(packages = "org.verbsmith", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {
    private static final String APP = "org.verbsmith.app..";
    private static final String CORE = "org.verbsmith.core..";
    private static final String ENGINE = "org.verbsmith.engine..";

    /** Reflection, regex, formatting, threads and clocks that hide in java.lang. */
    private static final Set<String> UNPORTABLE_METHODS = Set.of(
            "String.format",
            "String.formatted",
            "String.matches",
            "String.split",
            "String.replaceAll",
            "String.replaceFirst",
            "System.currentTimeMillis",
            "System.nanoTime",
            "Math.random",
            "Object.wait");

    private static final Set<String> UNPORTABLE_CLASSES = Set.of(
            "Class", "ClassLoader", "Thread", "ThreadLocal", "Timer", "Formatter", "Scanner", "Date", "Calendar");

    @ArchTest
    static final ArchRule CORE_KNOWS_NO_WINDOW = noClasses()
            .that()
            .resideInAPackage(CORE)
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(APP, "javafx..")
            .because("the command line and the tests use core without a display");

    @ArchTest
    static final ArchRule ENGINE_STANDS_ALONE = classes()
            .that()
            .resideInAPackage(ENGINE)
            .should()
            .onlyDependOnClassesThat()
            .resideInAnyPackage(ENGINE, "java.lang", "java.util", "java.util.function", "org.jspecify..", "")
            .because("it is compiled for the GBA, which has no reflection, regex, streams, files or threads");

    @ArchTest
    static final ArchRule ENGINE_IS_A_PURE_STEP = noClasses()
            .that()
            .resideInAPackage(ENGINE)
            .should()
            .callCodeUnitWhere(DescribedPredicate.describe("is not portable", ArchitectureTest::isUnportable));

    @ArchTest
    static final ArchRule VIEW_MODELS_NEED_NO_WINDOW = noClasses()
            .that(simpleNameEndingWith("ViewModel"))
            .should()
            .dependOnClassesThat(resideInAnyPackage(
                    "javafx.scene", "javafx.scene.control..", "javafx.scene.layout..", "javafx.stage.."));

    @ArchTest
    static final ArchRule PACKAGES_FORM_NO_CYCLE =
            slices().matching("org.verbsmith.(**)").should().beFreeOfCycles();

    private static boolean isUnportable(JavaCall<?> call) {
        String owner = call.getTargetOwner().getSimpleName();
        return call.getTargetOwner().getPackageName().startsWith("java.")
                && (UNPORTABLE_CLASSES.contains(owner) || UNPORTABLE_METHODS.contains(owner + "." + call.getName()));
    }
}
