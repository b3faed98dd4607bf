package dev.vkglue.runtime.window;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.lwjgl.vulkan.KHRSurface.VK_COLOR_SPACE_SRGB_NONLINEAR_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_COMPOSITE_ALPHA_INHERIT_BIT_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_COMPOSITE_ALPHA_POST_MULTIPLIED_BIT_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_COMPOSITE_ALPHA_PRE_MULTIPLIED_BIT_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_FIFO_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_IMMEDIATE_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_MAILBOX_KHR;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;

import dev.vkglue.runtime.device.UnsupportedException;
import dev.vkglue.runtime.resource.Format;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The choices for a swapchain, on described surfaces. */
class SwapchainChoiceTest {
  private static final int DISPLAY_P3 = 1000104001;

  @Test
  void theFormatFollowsTheKindOfColourInTheSrgbColourSpace() {
    List<SwapchainChoice.Offer> offers =
        List.of(
            new SwapchainChoice.Offer(VK_FORMAT_B8G8R8A8_SRGB, DISPLAY_P3),
            new SwapchainChoice.Offer(VK_FORMAT_B8G8R8A8_UNORM, VK_COLOR_SPACE_SRGB_NONLINEAR_KHR),
            new SwapchainChoice.Offer(VK_FORMAT_R8G8B8A8_SRGB, VK_COLOR_SPACE_SRGB_NONLINEAR_KHR));
    assertThat(SwapchainChoice.format(offers, true)).isEqualTo(Format.RGBA8_SRGB);
    assertThat(SwapchainChoice.format(offers, false)).isEqualTo(Format.BGRA8_UNORM);
    assertThat(
            assertThrows(
                UnsupportedException.class,
                () -> SwapchainChoice.format(offers.subList(0, 2), true)))
        .hasMessageThat()
        .contains("srgb(false)");
  }

  @Test
  void vsyncIsFifoAndOtherwiseMailboxThenImmediateThenFifo() {
    List<Integer> all =
        List.of(
            VK_PRESENT_MODE_FIFO_KHR, VK_PRESENT_MODE_IMMEDIATE_KHR, VK_PRESENT_MODE_MAILBOX_KHR);
    assertThat(SwapchainChoice.presentMode(all, true)).isEqualTo(VK_PRESENT_MODE_FIFO_KHR);
    assertThat(SwapchainChoice.presentMode(all, false)).isEqualTo(VK_PRESENT_MODE_MAILBOX_KHR);
    assertThat(SwapchainChoice.presentMode(all.subList(0, 2), false))
        .isEqualTo(VK_PRESENT_MODE_IMMEDIATE_KHR);
    assertThat(SwapchainChoice.presentMode(all.subList(0, 1), false))
        .isEqualTo(VK_PRESENT_MODE_FIFO_KHR);
  }

  @Test
  void compositeAlphaIsOpaqueWhereItCanBe() {
    int blended =
        VK_COMPOSITE_ALPHA_PRE_MULTIPLIED_BIT_KHR | VK_COMPOSITE_ALPHA_POST_MULTIPLIED_BIT_KHR;
    assertThat(SwapchainChoice.compositeAlpha(0xF)).isEqualTo(VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR);
    assertThat(SwapchainChoice.compositeAlpha(blended | VK_COMPOSITE_ALPHA_INHERIT_BIT_KHR))
        .isEqualTo(VK_COMPOSITE_ALPHA_INHERIT_BIT_KHR);
    assertThat(SwapchainChoice.compositeAlpha(blended))
        .isEqualTo(VK_COMPOSITE_ALPHA_PRE_MULTIPLIED_BIT_KHR);
  }

  @Test
  void aMostOfZeroImagesIsNoLimit() {
    assertThat(SwapchainChoice.imageCount(3, 0)).isEqualTo(4);
    assertThat(SwapchainChoice.imageCount(2, 2)).isEqualTo(2);
  }

  @Test
  void aSurfaceWithoutASizeTakesTheWindowsWithinItsLimits() {
    assertThat(SwapchainChoice.side(800, 640, 1, 4096)).isEqualTo(800);
    assertThat(SwapchainChoice.side(0xFFFFFFFF, 640, 1, 4096)).isEqualTo(640);
    assertThat(SwapchainChoice.side(0xFFFFFFFF, 9000, 1, 4096)).isEqualTo(4096);
    assertThat(SwapchainChoice.side(0xFFFFFFFF, 0, 1, 4096)).isEqualTo(0);
  }
}
