package dev.vkglue.processor.model;

import dev.vkglue.processor.diag.Site;
import dev.vkglue.processor.layout.Attribute;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * All that a method feeds to the shaders.
 *
 * @param streams the vertex streams, by binding
 * @param resources in the order of the calls' slot numbers
 * @param outputs the buffers of stream output, by {@code xfb_buffer}
 */
public record Inputs(
    List<VertexStream> streams,
    List<Resource> resources,
    Optional<Argument> push,
    List<Argument> outputs) {

  /** Data under a parameter's name. */
  public record Argument(String name, Site site, Data data) {}

  /** A vertex stream, with its attributes at the pipeline's locations. */
  public record VertexStream(String name, Site site, Data data, List<Attribute> attributes) {}

  /** What must be equal between the methods of one pipeline: all but names. */
  public List<Object> signature() {
    List<Object> parts = new ArrayList<>();
    streams.forEach(stream -> parts.add(List.of(stream.data(), stream.attributes())));
    resources.forEach(r -> parts.add(List.of(r.set(), r.binding(), r.content(), r.length())));
    parts.add(push.map(Argument::data));
    outputs.forEach(output -> parts.add(output.data()));
    return parts;
  }

  /** The data of every stream, block and output. */
  public List<Data> data() {
    List<Data> all = new ArrayList<>();
    streams.forEach(stream -> all.add(stream.data()));
    for (Resource resource : resources) {
      if (resource.content() instanceof Resource.Block block) {
        all.add(block.data());
      }
    }
    push.ifPresent(argument -> all.add(argument.data()));
    outputs.forEach(output -> all.add(output.data()));
    return all;
  }
}
