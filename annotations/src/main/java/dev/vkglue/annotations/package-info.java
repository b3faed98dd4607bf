/**
 * What users put on records and interfaces. Records describe GPU data, and an interface describes a
 * pipeline; the processor writes a {@code Glue} class for each.
 */
package dev.vkglue.annotations;
