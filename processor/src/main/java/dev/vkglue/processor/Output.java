package dev.vkglue.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.diag.Problem;
import dev.vkglue.processor.emit.GlslIncludes;
import dev.vkglue.processor.model.GlslInclude;
import dev.vkglue.processor.model.Names;
import dev.vkglue.processor.read.ElementSite;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javax.annotation.processing.Filer;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.Generated;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** Writes what is generated for one record or pipeline, which is its only originating element. */
final class Output {
  private final Filer filer;
  private final TypeElement origin;
  private final ClassName name;
  private final Consumer<Problem> problems;

  Output(Filer filer, TypeElement origin, Consumer<Problem> problems) {
    this.filer = filer;
    this.origin = origin;
    this.name = ClassName.get(origin);
    this.problems = problems;
  }

  /** Returns whether the class's name was free. */
  boolean java(TypeSpec.Builder glue) {
    ClassName glueName = Names.glue(name);
    // A named module need not read java.compiler, which has this annotation.
    if (!isInNamedModule(origin)) {
      glue.addAnnotation(
          AnnotationSpec.builder(Generated.class).addMember("value", "$S", "dev.vkglue").build());
    }
    String source = JavaFile.builder(name.packageName(), glue.build()).build().toString();
    try (Writer out = filer.createSourceFile(glueName.canonicalName(), origin).openWriter()) {
      // Escapes keep the file right under any source encoding.
      out.write(
          Pattern.compile("[^\\x00-\\x7F]")
              .matcher(source)
              .replaceAll(
                  found ->
                      found.group().chars().mapToObj("\\\\u%04x"::formatted).collect(joining())));
      return true;
    } catch (FilerException e) {
      problems.accept(
          Message.NAME_CLASH.on(new ElementSite(origin), name.simpleName(), glueName.simpleName()));
    } catch (IOException e) {
      problems.accept(Message.CANNOT_WRITE.on(new ElementSite(origin), glueName.simpleName(), e));
    }
    return false;
  }

  private static boolean isInNamedModule(@Nullable Element element) {
    return element instanceof ModuleElement module
        ? !module.isUnnamed()
        : element != null && isInNamedModule(element.getEnclosingElement());
  }

  /** Puts an include beside the generated sources, for editors and outside compilers. */
  void glsl(GlslInclude include) {
    String text =
        include instanceof GlslInclude.Text made
            ? made.glsl()
            : GlslInclude.HEADER
                + "#error "
                + ((GlslInclude.Impossible) include)
                    .problem()
                    .text()
                    .replace('\n', ' ')
                    .replaceAll("[^\\w .,:@\\[\\]-]", "?")
                + "\n";
    resource(StandardLocation.SOURCE_OUTPUT, GlslIncludes.fileName(name), text.getBytes(UTF_8));
  }

  void resource(StandardLocation location, String fileName, byte[] content) {
    try (OutputStream out =
        filer.createResource(location, name.packageName(), fileName, origin).openOutputStream()) {
      out.write(content);
    } catch (IOException e) {
      problems.accept(Message.CANNOT_WRITE.on(new ElementSite(origin), fileName, e));
    }
  }
}
