package dev.vkglue.processor.shader;

import dev.vkglue.processor.diag.Message;
import java.io.Serializable;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the name of a shader in an annotation says about it. */
record ShaderName(
    String path, Language language, @Nullable Stage stage, @Nullable String entryPoint)
    implements Serializable {
  enum Language {
    GLSL,
    HLSL,
    SPIRV
  }

  private static final Pattern PARTS =
      Pattern.compile("(?:(?<stage>\\w+):)?(?<path>.+?)(?:#(?<entry>[A-Za-z_][\\w.]*))?");

  static ShaderName parse(String name) {
    Matcher parts = PARTS.matcher(name);
    if (!parts.matches()) {
      throw bad(name, "names no file");
    }
    String path = parts.group("path");
    String entry = parts.group("entry");
    String lower = path.toLowerCase(Locale.ROOT);
    Language language =
        lower.endsWith(".spv")
            ? Language.SPIRV
            : lower.endsWith(".hlsl") ? Language.HLSL : Language.GLSL;
    if (lower.endsWith(".slang")) {
      throw bad(name, "is Slang source, which slangc must first compile to SPIR-V");
    }
    if (language == Language.GLSL && entry != null && !entry.equals("main")) {
      throw bad(name, "names an entry point, but GLSL's is always main");
    }
    String stated = parts.group("stage");
    if (stated != null) {
      return new ShaderName(
          path,
          language,
          Stage.ofEnding(stated)
              .orElseThrow(
                  () ->
                      bad(name, "states a stage that is not vert, tesc, tese, geom, frag or comp")),
          entry);
    }
    if (language == Language.SPIRV) {
      return new ShaderName(path, language, null, entry);
    }
    String bare = lower.replaceFirst("\\.[gh]lsl$", "");
    Stage stage =
        Stage.ofEnding(bare.substring(bare.lastIndexOf('.') + 1))
            .orElseThrow(() -> bad(name, "does not tell its stage"));
    return new ShaderName(path, language, stage, entry);
  }

  ShaderName at(String found) {
    return new ShaderName(found, language, stage, entryPoint);
  }

  private static ShaderFault bad(String name, String why) {
    return new ShaderFault(Message.BAD_SHADER_NAME, name, why);
  }
}
