package dev.vkglue.annotations;

/** A rule that places the members of a block. */
public enum Packing {
  /** Arrays and structs align to 16 bytes. */
  STD140,
  /** Arrays and structs align as their contents do. */
  STD430,
  /** Everything aligns as its scalars do. Needs {@code scalarBlockLayout}. */
  SCALAR
}
