package dev.vkglue.processor.shader;

import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;

/** Messages between javac and the child JVM, over the child's standard streams. */
record Channel(InputStream in, OutputStream out) {
  void send(Serializable message) throws IOException {
    ObjectOutputStream objects = new ObjectOutputStream(out);
    objects.writeObject(message);
    objects.flush();
  }

  Object receive() throws IOException {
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
