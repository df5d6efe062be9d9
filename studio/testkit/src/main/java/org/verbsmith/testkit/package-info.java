/** What tests need from outside the checkout, and what happens when it is missing. */
@NullMarked
package org.verbsmith.testkit;

import org.jspecify.annotations.NullMarked;
