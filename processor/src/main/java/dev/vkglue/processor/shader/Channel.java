package dev.vkglue.processor.shader;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;

/** Messages between javac and the child JVM, over the child's standard streams. */
record Channel(InputStream in, OutputStream out) {
  /** Starts each message. No UTF-8 text holds it, so what glslang or the JVM prints is skipped. */
  private static final int START = 0xFF;

  void send(Serializable message) throws IOException {
    out.write(START);
    ObjectOutputStream objects = new ObjectOutputStream(out);
    objects.writeObject(message);
    objects.flush();
  }

  Object receive() throws IOException {
    for (int next = in.read(); next != START; next = in.read()) {
      if (next < 0) {
        throw new EOFException();
      }
    }
    try {
      return new ObjectInputStream(in).readObject();
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }

  Object ask(Serializable question) throws IOException {
    send(question);
    return receive();
  }
}
