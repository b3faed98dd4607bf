package dev.vkglue.processor.emit;

import java.util.Optional;
import java.util.regex.Pattern;

/** The names that generated GLSL cannot use. */
final class GlslNames {
  private static final Pattern KEYWORD =
      Pattern.compile(
          """
          attribute|const|uniform|varying|buffer|shared|coherent|volatile|restrict|readonly|writeonly
          |(device|queuefamily|workgroup|subgroup|shadercall)coherent|nonprivate|nontemporal|nonuniformEXT|atomic_uint|layout
          |centroid|flat|smooth|noperspective|patch|sample|invariant|precise|break|continue|do|for|while
          |switch|case|default|if|else|subroutine|in|out|inout|void|bool|true|false|discard|demote|return
          |lowp|mediump|highp|precision|struct|common|partition|active|asm|class|union|enum|typedef|template
          |this|resource|goto|inline|noinline|public|static|extern|external|interface|long|short|half|fixed
          |unsigned|superp|input|output|filter|sizeof|cast|namespace|using|defined|VULKAN
          |float|double|u?int|(float|u?int)(8|16|32|64)_t|([biudhf]|[iuf](8|16|32|64))?vec[234]|(d|f(16|32|64))?mat[234](x[234])?
          |sampler(Shadow)?|([iu]|f16)?(sampler|texture|image)([123]D|Cube|Buffer)(Rect|MS)?(Array)?(Shadow)?
          |([iu]|f16)?subpassInput(MS)?|gl_.*|GL_.*|.*__.*
          """,
          Pattern.COMMENTS);

  private static final Pattern BUILT_IN =
      Pattern.compile(
          """
          main|radians|degrees|a?(sin|cos|tan)h?|pow|(exp|log)2?|(inverse)?sqrt|abs|sign|floor|trunc|round(Even)?
          |ceil|fract|modf?|min|max|clamp|mix|(smooth)?step|isnan|isinf|fma|frexp|ldexp|length|distance|dot
          |cross|normalize|faceforward|reflect|refract|matrixCompMult|outerProduct|transpose|determinant
          |inverse|(less|greater)Than(Equal)?|equal|notEqual|any|all|not|find[LM]SB|bitCount
          |bitfield(Extract|Insert|Reverse)|(un)?pack([SU]norm|Half|Double)\\dx\\d+|floatBitsTo(Int|Uint)|u?intBitsToFloat
          |texture(Size|Samples|QueryLod|QueryLevels|(Proj)?(Lod|Grad)?(Offset)?|Gather(Offsets?)?)|texelFetch(Offset)?
          |image(Size|Samples|Load|Store)|atomic(Add|Min|Max|And|Or|Xor|Exchange|CompSwap)
          |(dFdx|dFdy|fwidth)(Fine|Coarse)?|barrier|memoryBarrier(Buffer|Shared|Image)?
          """,
          Pattern.COMMENTS);

  private GlslNames() {}

  /** Why a member cannot have a name, if it cannot. */
  static Optional<String> faultOfMember(String name) {
    if (!name.matches("\\w+")) {
      return Optional.of("GLSL names have only ASCII letters, digits and _, unlike " + name);
    }
    return KEYWORD.matcher(name).matches()
        ? Optional.of("GLSL reserves the name " + name)
        : Optional.empty();
  }

  /** Why a variable or a struct cannot have a name, if it cannot. */
  static Optional<String> faultOfGlobal(String name) {
    return BUILT_IN.matcher(name).matches()
        ? Optional.of("the name " + name + " would hide GLSL's own")
        : faultOfMember(name);
  }
}
