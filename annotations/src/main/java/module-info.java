/** The annotations that describe GPU data and pipelines. */
module dev.vkglue.annotations {
  exports dev.vkglue.annotations;
}
