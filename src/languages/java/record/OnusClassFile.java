import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/** Reads a class file, and puts a call of the recorder before its methods. No API for this is in every JDK from 8 on. */
final class OnusClassFile {
  /** A multiple of four, so that switch tables stay aligned. */
  private static final int CALL_LENGTH = 12;

  private final byte[] bytes;
  private final ByteBuffer in;
  /** Where each constant starts. */
  private final int[] constants;
  private final int constantsEnd;

  OnusClassFile(byte[] bytes) {
    this.bytes = bytes;
    in = ByteBuffer.wrap(bytes);
    skip(8);
    constants = new int[next()];
    for (int index = 1; index < constants.length; index++) {
      int tag = in.get();
      constants[index] = in.position();
      boolean isWide = tag == 5 || tag == 6;
      boolean isIndex = tag == 7 || tag == 8 || tag == 16 || tag == 19 || tag == 20;
      skip(tag == 1 ? next() : isWide ? 8 : isIndex ? 2 : tag == 15 ? 3 : 4);
      if (isWide) index++;
    }
    constantsEnd = in.position();
    skip(6);
    skip(2 * next());
    skipMembers();
  }

  /** Null if the compiler left it out. */
  String sourceFile() throws IOException {
    skipMembers();
    for (int left = next(); left > 0; left--) {
      String name = text(next());
      int length = in.getInt();
      if (name.equals("SourceFile")) return text(next());
      skip(length);
    }
    return null;
  }

  byte[] withHooks(List<OnusHook> hooks) throws IOException {
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(result);
    int first = constants.length;
    out.write(bytes, 0, 8);
    out.writeShort(first + 6);
    out.write(bytes, 10, constantsEnd - 10);
    for (String text : new String[] {"OnusRecorder", "called", "(ILjava/lang/Object;Ljava/lang/Object;)V"}) {
      out.write(1);
      out.writeUTF(text);
    }
    writeConstant(out, 7, first);
    writeConstant(out, 12, first + 1, first + 2);
    writeConstant(out, 10, first + 3, first + 4);
    out.write(bytes, constantsEnd, in.position() - constantsEnd);
    for (int methods = copy(out); methods > 0; methods--) {
      copy(out);
      String signature = text(copy(out)) + text(copy(out));
      OnusHook hook = null;
      for (OnusHook each : hooks) if (each.matches(signature)) hook = each;
      for (int attributes = copy(out); attributes > 0; attributes--) {
        boolean isCode = text(copy(out)).equals("Code");
        int length = in.getInt();
        writeSized(out, hook != null && isCode ? codeWith(hook, first + 5) : take(length));
      }
    }
    out.write(take(in.remaining()));
    return result.toByteArray();
  }

  private byte[] codeWith(OnusHook hook, int method) throws IOException {
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(result);
    out.writeShort(Math.max(next(), 3));
    copy(out);
    int length = in.getInt();
    out.writeInt(length + CALL_LENGTH);
    // The instructions are sipush, two of aload or aconst_null, invokestatic, and nop as padding.
    out.write(0x11);
    out.writeShort(hook.ordinal());
    for (int slot : hook.slots) out.writeShort(slot < 0 ? 0x0100 : 0x1900 | slot);
    out.write(0xb8);
    out.writeShort(method);
    out.writeShort(0);
    out.write(take(length));
    for (int handlers = copy(out); handlers > 0; handlers--) {
      for (int offset = 0; offset < 3; offset++) out.writeShort(next() + CALL_LENGTH);
      copy(out);
    }
    // The other attributes only serve debuggers, so they are dropped and need no new offsets.
    int framesName = 0;
    byte[] frames = null;
    for (int attributes = next(); attributes > 0; attributes--) {
      int name = next();
      int size = in.getInt();
      if (text(name).equals("StackMapTable")) {
        framesName = name;
        frames = movedFrames();
      } else skip(size);
    }
    out.writeShort(frames == null ? 0 : 1);
    if (frames != null) {
      out.writeShort(framesName);
      writeSized(out, frames);
    }
    hook.isPlaced = true;
    return result.toByteArray();
  }

  /** Each frame's offset counts from the one before, so only the first moves. Short forms are written as long ones. */
  private byte[] movedFrames() throws IOException {
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(result);
    int shift = CALL_LENGTH;
    for (int frames = copy(out); frames > 0; frames--, shift = 0) {
      int written = in.get() & 0xff;
      int kind = written < 64 ? 251 : written < 128 ? 247 : written;
      out.write(kind);
      out.writeShort((written < 128 ? written % 64 : next()) + shift);
      if (kind == 255) copyTypes(out, copy(out));
      copyTypes(out, kind == 255 ? copy(out) : kind == 247 ? 1 : kind - 251);
    }
    return result.toByteArray();
  }

  private void copyTypes(DataOutputStream out, int count) throws IOException {
    for (int left = count; left > 0; left--) {
      int tag = in.get();
      out.write(tag);
      // An object that is not yet initialised is named by the offset of its `new`.
      if (tag >= 7) out.writeShort(next() + (tag == 8 ? CALL_LENGTH : 0));
    }
  }

  private static void writeConstant(DataOutputStream out, int tag, int... indexes) throws IOException {
    out.write(tag);
    for (int index : indexes) out.writeShort(index);
  }

  private static void writeSized(DataOutputStream out, byte[] content) throws IOException {
    out.writeInt(content.length);
    out.write(content);
  }

  private void skipMembers() {
    for (int members = next(); members > 0; members--) {
      skip(6);
      for (int attributes = next(); attributes > 0; attributes--) {
        skip(2);
        skip(in.getInt());
      }
    }
  }

  private String text(int constant) throws IOException {
    return new DataInputStream(new ByteArrayInputStream(bytes, constants[constant], bytes.length)).readUTF();
  }

  private int next() {
    return in.getShort() & 0xffff;
  }

  private int copy(DataOutputStream out) throws IOException {
    int value = next();
    out.writeShort(value);
    return value;
  }

  private byte[] take(int length) {
    byte[] taken = new byte[length];
    in.get(taken);
    return taken;
  }

  private void skip(int length) {
    // Java 8 has this method only on Buffer.
    ((java.nio.Buffer) in).position(in.position() + length);
  }
}
