package dev.vkglue.reload;

import static java.util.Objects.requireNonNull;

import dev.vkglue.processor.emit.PipelineGlue;
import dev.vkglue.runtime.pipeline.PipelineDescription;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;

/** Turns the code that describes a pipeline into the description, with new SPIR-V behind it. */
final class DescriptionLoader {
  private final Class<?> glue;
  private final Javac javac;
  private String code = "";
  private byte[] compiled = {};

  DescriptionLoader(Class<?> glue, Javac javac) {
    this.glue = glue;
    this.javac = javac;
  }

  PipelineDescription load(Recheck.Passed passed) {
    // Most edits change the SPIR-V alone.
    if (!passed.description().equals(code)) {
      compiled =
          javac.compile(
              Javac.source(Path.of(glue.getSimpleName() + ".java"), passed.description()));
      code = passed.description();
    }
    try {
      return (PipelineDescription)
          new Version(passed.spirv())
              .define(glue.getName(), compiled)
              .getField(PipelineGlue.DESCRIPTION_FIELD)
              .get(null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The generated class has no description.", e);
    }
  }

  /** Holds one version of the class, and the resources beside it. */
  private static final class Version extends ClassLoader {
    private final Map<String, byte[]> spirv;

    Version(Map<String, byte[]> spirv) {
      super(PipelineDescription.class.getClassLoader());
      this.spirv = spirv;
    }

    Class<?> define(String name, byte[] bytes) {
      return defineClass(name, bytes, 0, bytes.length);
    }

    @Override
    public InputStream getResourceAsStream(String path) {
      return new ByteArrayInputStream(
          requireNonNull(spirv.get(path.substring(path.lastIndexOf('/') + 1))));
    }
  }
}
