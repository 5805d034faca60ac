package nqueens.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DestinationTest {
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aFileSystemThatRefusesEveryChangeOfAccessIsNoFailure(@TempDir Path folder) throws Exception {
    List<String> refused = new ArrayList<>();
    Object view =
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {PosixFileAttributeView.class},
            (proxy, method, arguments) -> {
              refused.add(method.getName());
              throw new FileSystemException("file", null, "Operation not permitted");
            });
    Destination.copyAccess(
        Files.readAttributes(folder, PosixFileAttributes.class), (PosixFileAttributeView) view);
    assertThat(refused).containsExactly("setGroup", "setPermissions", "setOwner");
  }
}
