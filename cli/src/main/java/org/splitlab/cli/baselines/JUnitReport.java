package org.splitlab.cli.baselines;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.splitlab.baselines.Finding;

/** Checks as JUnit XML: a test suite for each baseline, with a test case for each thing that was compared. */
final class JUnitReport {
    static final String SIGNATURE = "<testsuite name=\"splitlab baseline";

    private static final String NOT_IN_XML = "[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF&&[^\\t\\n]]";

    private JUnitReport() {}

    /** Without {@code asMany}, the one baseline's suite is the root. */
    static byte[] of(List<Outcome> outcomes, boolean asMany) throws XMLStreamException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(bytes, "UTF-8");
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeCharacters("\n");
        if (asMany) {
            xml.writeStartElement("testsuites");
            writeTotals(xml, outcomes);
            xml.writeCharacters("\n");
        }
        List<Path> names =
                outcomes.stream().map(outcome -> outcome.file().getFileName()).toList();
        for (Outcome outcome : outcomes) {
            Path name = outcome.file().getFileName();
            writeSuite(
                    xml,
                    outcome,
                    legal(String.valueOf(Collections.frequency(names, name) > 1 ? outcome.file() : name)));
        }
        if (asMany) {
            xml.writeEndElement();
            xml.writeCharacters("\n");
        }
        xml.close();
        return bytes.toByteArray();
    }

    private static void writeSuite(XMLStreamWriter xml, Outcome outcome, String name) throws XMLStreamException {
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", "splitlab baseline " + name);
        writeTotals(xml, List.of(outcome));
        for (Finding finding : testCases(outcome)) {
            xml.writeCharacters("\n  ");
            xml.writeStartElement("testcase");
            xml.writeAttribute("classname", "baseline." + name.replaceFirst("\\.json$", ""));
            // CI servers track a test case by its name, so the names never change.
            xml.writeAttribute("name", finding.subject().replaceFirst("^job output", "answer"));
            if (finding.differs()) {
                xml.writeStartElement(outcome.error() == null ? "failure" : "error");
                xml.writeAttribute("message", legal(finding.differences().get(0)));
                xml.writeCharacters(legal(String.join("\n", finding.differences())));
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
        xml.writeCharacters("\n");
        xml.writeEndElement();
        xml.writeCharacters("\n");
    }

    private static List<Finding> testCases(Outcome outcome) {
        return outcome.error() == null
                ? outcome.findings()
                : List.of(new Finding(Finding.Kind.INPUT, "", List.of(outcome.error())));
    }

    private static void writeTotals(XMLStreamWriter xml, List<Outcome> outcomes) throws XMLStreamException {
        xml.writeAttribute("tests", sum(outcomes, outcome -> testCases(outcome).size()));
        xml.writeAttribute(
                "failures", sum(outcomes, outcome -> outcome.changed().size()));
        xml.writeAttribute("errors", sum(outcomes, outcome -> outcome.error() == null ? 0 : 1));
    }

    private static String sum(List<Outcome> outcomes, ToIntFunction<Outcome> count) {
        return Integer.toString(outcomes.stream().mapToInt(count).sum());
    }

    /** A file's name may hold characters that XML has no way to write. */
    private static String legal(String text) {
        return text.replaceAll(NOT_IN_XML, "\uFFFD");
    }
}
