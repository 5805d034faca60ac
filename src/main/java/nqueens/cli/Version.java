package nqueens.cli;

import picocli.CommandLine.IVersionProvider;

/** The version in the jar's manifest. */
final class Version implements IVersionProvider {
  @Override
  public String[] getVersion() {
    return new String[] {"nqueens " + Version.class.getPackage().getImplementationVersion()};
  }
}
