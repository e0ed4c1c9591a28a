package org.splitlab.cli.plans;

import java.util.Arrays;
import java.util.Iterator;
import org.splitlab.mapcounts.Format;
import org.splitlab.messages.UsageException;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The names that {@code --format} takes, for parsing, help and completion. */
public final class FormatNames implements ITypeConverter<Format>, Iterable<String> {
    @Override
    public Format convert(String name) {
        try {
            return Format.named(name);
        } catch (UsageException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }

    @Override
    public Iterator<String> iterator() {
        return Arrays.stream(Format.values()).map(Format::label).iterator();
    }
}
