package dev.vkglue.processor.read;

import dev.vkglue.processor.diag.Site;
import javax.lang.model.element.Element;

/** A site that is one of javac's elements. */
public record ElementSite(Element element) implements Site {}
