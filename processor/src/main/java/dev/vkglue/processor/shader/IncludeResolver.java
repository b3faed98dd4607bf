package dev.vkglue.processor.shader;

import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.diag.Problem;
import dev.vkglue.processor.diag.Site;
import dev.vkglue.processor.model.GlslInclude;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Answers one shader's includes: from beside the including file, then from the roots, then from
 * what is generated. It keeps the first problem, which says more than the compiler's own error.
 */
final class IncludeResolver implements Function<ShaderCompiler.Include, ShaderCompiler.Source> {
  private static final int MAX_DEPTH = 64;
  private static final int MAX_INCLUDES = 20_000;

  private static final ShaderCompiler.Source REFUSAL =
      new ShaderCompiler.Source("", "not included");

  private final ShaderFiles files;
  private final Site site;
  private final Map<String, Supplier<GlslInclude>> generated;
  private final List<String> chain = new ArrayList<>();
  private Optional<Problem> problem = Optional.empty();
  private int count;

  IncludeResolver(ShaderFiles files, Site site, Map<String, Supplier<GlslInclude>> generated) {
    this.files = files;
    this.site = site;
    this.generated = generated;
  }

  Optional<Problem> problem() {
    return problem;
  }

  @Override
  public ShaderCompiler.Source apply(ShaderCompiler.Include include) {
    if (problem.isPresent()) {
      return REFUSAL;
    }
    try {
      ShaderCompiler.Source source = find(include);
      enter(include.from(), source.path());
      return source;
    } catch (ShaderFault fault) {
      problem = Optional.of(fault.on(site, UnaryOperator.identity()));
      return REFUSAL;
    }
  }

  private void enter(String from, String path) {
    chain.subList(chain.lastIndexOf(from) + 1, chain.size()).clear();
    chain.add(path);
    if (chain.size() > MAX_DEPTH) {
      int repeat = Math.max(0, chain.subList(0, MAX_DEPTH).lastIndexOf(path));
      throw new ShaderFault(
          Message.INCLUDE_CYCLE,
          String.valueOf(MAX_DEPTH),
          String.join(" includes ", chain.subList(repeat, chain.size())));
    }
    if (++count > MAX_INCLUDES) {
      throw new ShaderFault(
          Message.TOO_LARGE, from, MAX_INCLUDES + " includes", "Guard the files with #ifndef");
    }
  }

  private ShaderCompiler.Source find(ShaderCompiler.Include include) {
    List<String> paths =
        List.of(
            ShaderFiles.resolve(ShaderFiles.folder(include.from()), include.name()),
            ShaderFiles.resolve("", include.name()));
    for (String path : paths) {
      // The build folder may be a root, and hold an include of an earlier build.
      Optional<String> text =
          files
              .read(path)
              .map(content -> ShaderFiles.text(path, content))
              .filter(
                  found ->
                      !found.startsWith(GlslInclude.HEADER)
                          || !generated.containsKey(include.name()));
      if (text.isPresent()) {
        return new ShaderCompiler.Source(path, text.get());
      }
    }
    Supplier<GlslInclude> supplier = generated.get(include.name());
    if (supplier == null) {
      throw files.missing(
          include.name() + ", which " + include.from() + " includes,", paths, generated.keySet());
    }
    GlslInclude made = supplier.get();
    if (made instanceof GlslInclude.Text text) {
      return new ShaderCompiler.Source(include.name(), text.glsl());
    }
    problem = Optional.of(((GlslInclude.Impossible) made).problem());
    return REFUSAL;
  }
}
