package dev.vkglue.processor.read;

import com.palantir.javapoet.ClassName;
import dev.vkglue.annotations.Image;
import dev.vkglue.annotations.ImageShape;
import dev.vkglue.annotations.ImageUse;
import dev.vkglue.annotations.Length;
import dev.vkglue.annotations.Storage;
import dev.vkglue.annotations.Texel;
import dev.vkglue.annotations.Writable;
import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.model.Data;
import dev.vkglue.processor.model.Method;
import dev.vkglue.processor.model.Names;
import dev.vkglue.processor.model.Resource;
import dev.vkglue.processor.model.Role;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads a parameter, or a descriptor set's component, as a resource. */
final class ResourceReader {
  private static final int MAX_TABLE_LENGTH = 1 << 20;

  private static final Pattern IMAGE_FORMAT =
      Pattern.compile(
          "|(r|rg|rgba)((8|16)(_snorm)?|(16|32)f|(8|16|32)u?i)|r11f_g11f_b10f|rgb10_a2(ui)?");

  /**
   * A resource that has no place yet.
   *
   * @param packed the record, where the value is packed at the call
   */
  record Found(
      Resource.Content content, int length, Method.Action action, @Nullable ClassName packed) {}

  private final Faults faults;
  private final DataReader records;

  ResourceReader(Faults faults, DataReader records) {
    this.faults = faults;
    this.records = records;
  }

  Found read(Declaration declaration) {
    Found found = find(declaration);
    boolean picture = found.content() instanceof Resource.Picture;
    boolean buffer = found.action() == Method.Action.BUFFER;
    boolean storage =
        (found.content() instanceof Resource.Block block && block.role() == Role.STORAGE)
            || (found.content() instanceof Resource.Picture image
                && image.use() == ImageUse.STORAGE);
    faults.onlyIf(picture, declaration, Image.class, "textures and their tables");
    faults.onlyIf(
        found.length() > 0, declaration, Length.class, "arrays, lists and texture tables");
    faults.onlyIf(storage, declaration, Writable.class, "storage buffers and storage images");
    faults.onlyIf(buffer, declaration, Storage.class, "a Buffer");
    return found;
  }

  private Found find(Declaration declaration) {
    TypeMirror type = declaration.type();
    if (Mirrors.is(type, Names.TEXTURE)) {
      return new Found(picture(declaration), 0, Method.Action.TEXTURE, null);
    }
    if (Mirrors.is(type, Names.TEXTURE_TABLE)) {
      return new Found(picture(declaration), tableLength(declaration), Method.Action.TABLE, null);
    }
    if (Mirrors.is(type, Names.SAMPLER)) {
      return new Found(new Resource.Sampler(false), 0, Method.Action.SAMPLER, null);
    }
    if (Mirrors.is(type, Names.BUFFER)) {
      Data data = held(declaration);
      return new Found(
          new Resource.Block(data, role(declaration, data)), 0, Method.Action.BUFFER, null);
    }
    Data data =
        records
            .element(type)
            .filter(record -> record.roles().contains(Role.UNIFORM))
            .orElseThrow(
                () ->
                    refuse(
                        declaration,
                        "is a " + Mirrors.simple(type) + ", which is no input of a shader",
                        "Use vkglue's Buffer<R> for @Storage and @VertexLayout records; else a Texture, a TextureTable, a Sampler, or a record that is @Uniform, @PushConstants or @DescriptorSet"));
    return new Found(
        new Resource.Block(data, Role.UNIFORM), 0, Method.Action.UNIFORM, data.struct().declared());
  }

  /** What a {@code Buffer} parameter holds. */
  Data held(Declaration declaration) {
    return Mirrors.argument(declaration.type(), Names.BUFFER)
        .flatMap(records::element)
        .orElseThrow(
            () ->
                refuse(
                    declaration,
                    "is a " + Mirrors.simple(declaration.type()) + ", whose element has no layout",
                    "Name a record that is @VertexLayout, @Uniform or @Storage, or a type that Layouts covers"));
  }

  private Role role(Declaration declaration, Data data) {
    List<Role> possible =
        Stream.of(Role.UNIFORM, Role.STORAGE).filter(data.roles()::contains).toList();
    List<Role> stated =
        Stream.of(Role.UNIFORM, Role.STORAGE)
            .filter(role -> declaration.has(role.annotation()))
            .toList();
    List<Role> chosen = stated.isEmpty() ? possible : stated;
    if (chosen.size() > 1) {
      throw refuse(
          declaration,
          "could be a uniform or a storage buffer",
          "Put one of @Uniform and @Storage on it");
    }
    if (chosen.isEmpty() || !possible.contains(chosen.get(0))) {
      String wanted = chosen.contains(Role.UNIFORM) ? "@Uniform" : "@Storage";
      throw refuse(
          declaration,
          "is bound as a block, but " + data.name() + " is not " + wanted,
          "Put " + wanted + " on the record");
    }
    return chosen.get(0);
  }

  private Resource.Picture picture(Declaration declaration) {
    Image image = declaration.annotation(Image.class).orElse(null);
    if (image == null) {
      return new Resource.Picture(ImageShape.FLAT, ImageUse.SAMPLED, Texel.FLOAT, false, "");
    }
    if (!IMAGE_FORMAT.matcher(image.format()).matches()) {
      throw refuse(
          declaration,
          "has the format \"" + image.format() + "\", which GLSL does not know",
          "Use one such as rgba8, rgba16f or r32ui");
    }
    if (image.multisampled()
        && image.value() != ImageShape.FLAT
        && image.value() != ImageShape.ARRAY) {
      throw refuse(
          declaration,
          "is a multisampled " + image.value() + ", which Vulkan does not have",
          "Use FLAT or ARRAY");
    }
    Texel texel =
        image.format().endsWith("ui")
            ? Texel.UINT
            : image.format().endsWith("i") ? Texel.INT : image.texel();
    return new Resource.Picture(
        image.value(), image.use(), texel, image.multisampled(), image.format());
  }

  private int tableLength(Declaration declaration) {
    int[] lengths = declaration.annotation(Length.class).map(Length::value).orElse(new int[0]);
    if (lengths.length != 1 || lengths[0] < 1 || lengths[0] > MAX_TABLE_LENGTH) {
      throw refuse(
          declaration,
          "does not say how many textures it holds",
          "Give it a @Length from 1 to " + MAX_TABLE_LENGTH);
    }
    return lengths[0];
  }

  Refused refuse(Declaration declaration, String cause, String fix) {
    return faults.refuse(
        Message.BAD_PARAMETER, declaration.site(), declaration.label(), cause, fix);
  }
}
