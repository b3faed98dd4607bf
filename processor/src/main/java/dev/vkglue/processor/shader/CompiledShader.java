package dev.vkglue.processor.shader;

import java.io.Serializable;

/**
 * A shader, ready to check and to ship.
 *
 * @param declared the interface before optimising, which has the names and the unused inputs
 * @param shipped the interface of {@code spirv}
 */
@SuppressWarnings("ArrayRecordComponent")
public record CompiledShader(
    String path, byte[] spirv, ShaderInterface declared, ShaderInterface shipped, String warnings)
    implements Serializable {
  /** The name of its file. */
  public String name() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  public Stage stage() {
    return declared.stage();
  }
}
