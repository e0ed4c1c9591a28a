package org.splitlab.cli.plans;

import org.splitlab.messages.UsageException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Spark's name for {@code -D}, so that advice for Spark can be pasted back. */
final class SparkConfOption {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--conf", paramLabel = "KEY=VALUE", description = "The same as -D, as Spark writes it.")
    void define(String setting) {
        if (setting.indexOf('=') < 1) {
            throw new UsageException("Write --conf KEY=VALUE. A file of Hadoop's settings is given with -conf FILE.");
        }
        command.findOption("-D").setValue(setting);
    }
}
