package org.splitlab.mapcounts.footers;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.Util;

/** Decodes only Parquet's Thrift structures, at a fraction of the cost of opening a {@code ParquetFileReader}. */
final class ParquetFooter {
    private static final int MAGIC_BYTES = 4;

    private ParquetFooter() {}

    static Footer.RowGroups read(FileEnd end) throws IOException {
        String magic = new String(end.read(MAGIC_BYTES, 0), US_ASCII);
        if (!magic.equals("PAR1")) {
            throw magic.equals("PARE") ? new IOException("its footer is encrypted") : end.damaged();
        }
        int length = ByteBuffer.wrap(end.read(Integer.BYTES, MAGIC_BYTES))
                .order(ByteOrder.LITTLE_ENDIAN)
                .getInt();
        byte[] footer = end.read(length, Integer.BYTES + MAGIC_BYTES);
        try {
            List<org.apache.parquet.format.RowGroup> groups =
                    Util.readFileMetaData(new ByteArrayInputStream(footer)).getRow_groups();
            return new Footer.RowGroups(
                    groups.stream().map(ParquetFooter::describe).toList(),
                    groups.stream()
                            .flatMap(group -> group.getColumns().stream())
                            .map(column -> String.valueOf(column.getMeta_data().getCodec()))
                            .collect(Collectors.toUnmodifiableSet()));
        } catch (IOException | RuntimeException e) {
            throw end.damaged();
        }
    }

    /** As {@code ParquetMetadataConverter} finds the midpoint. */
    private static RowGroup describe(org.apache.parquet.format.RowGroup group) {
        ColumnMetaData first = group.getColumns().get(0).getMeta_data();
        long offset = first.isSetDictionary_page_offset()
                ? Math.min(first.getDictionary_page_offset(), first.getData_page_offset())
                : first.getData_page_offset();
        long length = group.isSetTotal_compressed_size()
                ? group.getTotal_compressed_size()
                : group.getColumns().stream()
                        .mapToLong(column -> column.getMeta_data().getTotal_compressed_size())
                        .sum();
        return new RowGroup(offset, length, group.getNum_rows(), offset + length / 2);
    }
}
