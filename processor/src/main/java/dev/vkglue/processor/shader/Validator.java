package dev.vkglue.processor.shader;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memUTF8;
import static org.lwjgl.util.spvc.Spv.SpvMagicNumber;

import dev.vkglue.processor.diag.Message;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Pointer;
import org.lwjgl.util.shaderc.Shaderc;

/**
 * Refuses SPIR-V that a driver could crash on. The validator of SPIRV-Tools is part of shaderc's
 * library, which exports it on Linux and Windows; on macOS only SPIRV-Cross's parser sees the file.
 */
final class Validator {
  private static final int HEADER_BYTES = 20;
  private static final int SPV_ENV_VULKAN_1_3 = 25;

  /** Where {@code spv_diagnostic_t} has its text: behind a position of three {@code size_t}. */
  private static final int DIAGNOSTIC_TEXT = 3 * Pointer.POINTER_SIZE;

  private Validator() {}

  static void validate(String path, byte[] spirv) {
    ByteBuffer bytes = BufferUtils.createByteBuffer(spirv.length).put(0, spirv);
    if (spirv.length < Integer.BYTES || bytes.getInt(0) != SpvMagicNumber) {
      throw new ShaderFault(
          Message.BAD_SPIRV,
          path,
          spirv.length == 0 ? "it is empty." : "it does not start with SPIR-V's magic number.");
    }
    if (spirv.length <= HEADER_BYTES || spirv.length % Integer.BYTES != 0) {
      throw new ShaderFault(
          Message.BAD_SPIRV, path, "it is cut off after " + spirv.length + " bytes.");
    }
    if (function("spvValidateWithOptions") != NULL) {
      run(path, bytes);
    }
  }

  private static void run(String path, ByteBuffer bytes) {
    long context = JNI.invokeP(SPV_ENV_VULKAN_1_3, function("spvContextCreate"));
    long options = JNI.invokeP(function("spvValidatorOptionsCreate"));
    try (MemoryStack stack = stackPush()) {
      // The loosest layout: the check holds each block to its record's.
      JNI.invokePV(options, true, function("spvValidatorOptionsSetScalarBlockLayout"));
      PointerBuffer binary = stack.pointers(memAddress(bytes), bytes.remaining() / Integer.BYTES);
      PointerBuffer diagnostic = stack.callocPointer(1);
      int result =
          JNI.invokePPPPI(
              context,
              options,
              binary.address(),
              diagnostic.address(),
              function("spvValidateWithOptions"));
      String text =
          diagnostic.get(0) == NULL
              ? "error " + result
              : memUTF8(memGetAddress(diagnostic.get(0) + DIAGNOSTIC_TEXT));
      JNI.invokePV(diagnostic.get(0), function("spvDiagnosticDestroy"));
      if (result != 0) {
        throw new ShaderFault(Message.BAD_SPIRV, path, text.lines().findFirst().orElse(""));
      }
    } finally {
      JNI.invokePV(options, function("spvValidatorOptionsDestroy"));
      JNI.invokePV(context, function("spvContextDestroy"));
      Reference.reachabilityFence(bytes);
    }
  }

  private static long function(String name) {
    return Shaderc.getLibrary().getFunctionAddress(name);
  }
}
