package dev.vkglue.tests;

import dev.vkglue.runtime.device.UnsupportedException;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.Arrays;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;

/**
 * Marks a test that a weak device cannot run. There, it must end in an exception that names what is
 * missing. Where {@code VKGLUE_TEST_ALL_FEATURES} is set, as in CI's second run, it must pass
 * whole.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@ExtendWith(Needs.OnWeakDevice.class)
public @interface Needs {
  /** The features, limits or formats, of which the exception must name one. */
  String[] value();

  /** Accepts the exception that names one of them. */
  final class OnWeakDevice implements TestExecutionExceptionHandler {
    @Override
    public void handleTestExecutionException(ExtensionContext context, Throwable thrown)
        throws Throwable {
      boolean named =
          thrown instanceof UnsupportedException
              && Arrays.stream(context.getRequiredTestMethod().getAnnotation(Needs.class).value())
                  .anyMatch(thrown.getMessage()::contains);
      if (!named || System.getenv("VKGLUE_TEST_ALL_FEATURES") != null) {
        throw thrown;
      }
      System.out.println(context.getDisplayName() + " is refused here: " + thrown.getMessage());
    }
  }
}
