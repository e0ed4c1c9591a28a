package org.splitlab.samples.dbimport.classic;

import java.io.IOException;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** Writes each order as a line of CSV. NULL is an empty field, and empty text is {@code ""}. */
public class OrderMapper extends Mapper<LongWritable, Order, Text, NullWritable> {
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[,\"\r\n]");

    private final Text line = new Text();

    @Override
    protected void map(LongWritable rowNumber, Order order, Context context) throws IOException, InterruptedException {
        StringJoiner csv = new StringJoiner(",");
        for (Optional<String> field : order.fields()) {
            csv.add(field.map(OrderMapper::quoted).orElse(""));
        }
        line.set(csv.toString());
        context.write(line, NullWritable.get());
    }

    private static String quoted(String text) {
        return text.isEmpty() || NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }
}
