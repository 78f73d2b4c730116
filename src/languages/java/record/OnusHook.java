/** The methods of the JDK through which a program gets at files, other programs and native code. */
enum OnusHook {
  // Every use of a File, and of a Path, starts with one of these two.
  USE_FILE("java/io/File", 0, -1, "isInvalid("),
  USE_PATH("sun/nio/fs/UnixNativeDispatcher", 0, -1, "copyToNativeBuffer("),
  OPEN_FOLDER("java/io/File", 0, -1, "list(", "listFiles(", "renameTo("),
  OPEN_STREAM("java/io/FileInputStream", 1, -1, "<init>(Ljava/io/File;"),
  OPEN_FILE("java/io/RandomAccessFile", 1, -1, "<init>(Ljava/io/File;Ljava/lang/String;"),
  OPEN_PATH("sun/nio/fs/UnixNativeDispatcher", 0, -1, "open(", "opendir(", "rename(", "link("),
  OPEN_ENTRY("java/util/zip/ZipFile", 0, 1, "getInputStream("),
  OPEN_RELATIVE("sun/nio/fs/UnixSecureDirectoryStream", -1, -1, "newByteChannel(", "newDirectoryStream("),
  START("java/lang/ProcessBuilder", 0, -1, "start("),
  LOAD_LIBRARY("java/lang/Runtime", 1, 2, "load0(", "loadLibrary0("),
  CALL_FOREIGN("java/lang/foreign/Linker", -1, -1, "nativeLinker(");

  final String owner;
  /** The local variables that the recorder is given. Below zero, it is given null. */
  final int[] slots;
  private final String[] signatures;
  boolean isPlaced;

  OnusHook(String owner, int first, int second, String... signatures) {
    this.owner = owner;
    this.slots = new int[] {first, second};
    this.signatures = signatures;
  }

  boolean matches(String signature) {
    for (String start : signatures) if (signature.startsWith(start)) return true;
    return false;
  }
}
