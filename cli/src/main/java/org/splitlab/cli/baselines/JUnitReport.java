package org.splitlab.cli.baselines;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.splitlab.baselines.Finding;

/** A check as JUnit XML: one test case for the input, and one for each job output and each plan. */
final class JUnitReport {
    static final String SIGNATURE = "<testsuite name=\"splitlab baseline";

    private static final String NOT_IN_XML = "[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF&&[^\\t\\n]]";

    private JUnitReport() {}

    static byte[] of(Path baseline, List<Finding> findings) throws XMLStreamException {
        return write(baseline, findings, false);
    }

    /** For a check that could not be made. */
    static byte[] ofError(Path baseline, String cause) throws XMLStreamException {
        return write(baseline, List.of(new Finding(Finding.Kind.INPUT, "", List.of(cause))), true);
    }

    private static byte[] write(Path baseline, List<Finding> findings, boolean error) throws XMLStreamException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(bytes, "UTF-8");
        String name = legal(String.valueOf(baseline.getFileName()));
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeCharacters("\n");
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", "splitlab baseline " + name);
        xml.writeAttribute("tests", Integer.toString(findings.size()));
        xml.writeAttribute(
                "failures",
                error
                        ? "0"
                        : Long.toString(
                                findings.stream().filter(Finding::differs).count()));
        xml.writeAttribute("errors", error ? "1" : "0");
        for (Finding finding : findings) {
            xml.writeCharacters("\n  ");
            xml.writeStartElement("testcase");
            xml.writeAttribute("classname", "baseline." + name.replaceFirst("\\.json$", ""));
            // CI servers track a test case by its name, so the names never change.
            xml.writeAttribute("name", finding.subject().replaceFirst("^job output", "answer"));
            if (finding.differs()) {
                xml.writeStartElement(error ? "error" : "failure");
                xml.writeAttribute("message", legal(finding.differences().get(0)));
                xml.writeCharacters(legal(String.join("\n", finding.differences())));
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
        xml.writeCharacters("\n");
        xml.writeEndElement();
        xml.writeCharacters("\n");
        xml.close();
        return bytes.toByteArray();
    }

    /** A file's name may hold characters that XML has no way to write. */
    private static String legal(String text) {
        return text.replaceAll(NOT_IN_XML, "\uFFFD");
    }
}
