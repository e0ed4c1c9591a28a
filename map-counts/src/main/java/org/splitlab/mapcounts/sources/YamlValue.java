package org.splitlab.mapcounts.sources;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.splitlab.formats.InputException;
import org.splitlab.messages.ByteSize;
import org.splitlab.messages.Numbers;
import org.splitlab.messages.UsageException;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/**
 * A value in a YAML file that knows its line. Only the tree is built, never an object that the file names, and a
 * scalar stays the text that was typed: a node called {@code 010} or {@code no} keeps its name. Jackson's YAML
 * mapper won't do: it reads an alias as the anchor's name, and blames the wrong line for an unknown key.
 */
final class YamlValue {
    private static final int MAX_CHARACTERS = 4_000_000;

    /** The parser takes quadratic time over one long word or comment. */
    private static final int MAX_LINE = 250_000;

    private static final int MAX_DEPTH = 20;

    private final SavedText source;
    private final String name;
    private final Node node;

    private YamlValue(SavedText source, String name, Node node) {
        this.source = source;
        this.name = name;
        this.node = node;
    }

    static YamlValue read(SavedText source) throws IOException {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(MAX_CHARACTERS);
        options.setNestingDepthLimit(MAX_DEPTH);
        options.setMaxAliasesForCollections(Integer.MAX_VALUE); // Aliases are never expanded.
        StringBuilder text = new StringBuilder();
        source.forEachLine(MAX_LINE, line -> {
            if (text.append(line).append('\n').length() > MAX_CHARACTERS) {
                throw new UsageException(
                        "it goes past the limit of " + Numbers.count(MAX_CHARACTERS, "character") + ".");
            }
        });
        StreamReader stream = new StreamReader(text.toString());
        try {
            Node root = new Composer(new ParserImpl(stream, options), new Resolver(), options).getSingleNode();
            if (root == null) {
                throw source.fault("it is empty.");
            }
            return new YamlValue(source, "the file", root);
        } catch (MarkedYAMLException e) {
            throw source.fault(e.getProblemMark().getLine() + 1, "this is not YAML: " + e.getProblem() + ".");
        } catch (YAMLException | NumberFormatException e) {
            throw source.fault(stream.getLine() + 1, "the YAML can't be read from here on: " + e.getMessage());
        }
    }

    /** The entries of a mapping, in order. If keys are named, any other is refused, since it may be misspelt. */
    Map<String, YamlValue> entries(String... keys) throws InputException {
        if (!(node instanceof MappingNode mapping)) {
            throw fault(name + " must hold lines of the form key: value.");
        }
        Map<String, YamlValue> entries = new LinkedHashMap<>();
        for (NodeTuple entry : mapping.getValue()) {
            YamlValue key = new YamlValue(source, "a key", entry.getKeyNode());
            if (entries.put(key.text(), new YamlValue(source, key.text(), entry.getValueNode())) != null) {
                throw key.fault(key.text() + " is given twice.");
            }
            if (keys.length > 0 && !List.of(keys).contains(key.text())) {
                throw key.fault(
                        "there is no key '" + key.text() + "' here. Choose from " + String.join(", ", keys) + ".");
            }
        }
        return entries;
    }

    YamlValue required(String key) throws InputException {
        YamlValue value = entries().get(key);
        if (value == null) {
            throw fault(key + " is missing.");
        }
        return value;
    }

    List<YamlValue> items() throws InputException {
        if (!(node instanceof SequenceNode sequence)) {
            throw fault(name + " must be a list, as in [a, b].");
        }
        return sequence.getValue().stream()
                .map(item -> new YamlValue(source, "each item of " + name, item))
                .toList();
    }

    String text() throws InputException {
        if (!(node instanceof ScalarNode scalar) || scalar.getValue().isBlank()) {
            throw fault(name + " must be a single value.");
        }
        return scalar.getValue();
    }

    long number(long least, long most) throws InputException {
        String text = text();
        if (!text.matches("\\d{1,18}") || Long.parseLong(text) < least || Long.parseLong(text) > most) {
            throw fault(name + " must be a whole number from " + least + " to " + Numbers.grouped(most) + ".");
        }
        return Long.parseLong(text);
    }

    long size() throws InputException {
        try {
            return ByteSize.parse(text());
        } catch (UsageException e) {
            throw fault(String.valueOf(e.getMessage()));
        }
    }

    InputException fault(String message) {
        return source.fault(node.getStartMark().getLine() + 1, message);
    }
}
