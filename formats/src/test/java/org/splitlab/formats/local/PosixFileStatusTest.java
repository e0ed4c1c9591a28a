package org.splitlab.formats.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PosixFileStatusTest {
    @Test
    void namesTheOwnerAndTheGroupAsHadoopDoesHoweverItIsAsked(@TempDir java.nio.file.Path directory)
            throws IOException {
        Path path = new Path(directory.toUri());
        FileSystem direct = DirectLocalFileSystem.forPath(path, new Configuration());
        FileStatus hadoops = FileSystem.getLocal(new Configuration()).getFileStatus(path);
        Function<FileStatus, List<String>> names = status -> List.of(status.getOwner(), status.getGroup());

        assertThat(names.apply(direct.getFileStatus(path))).isEqualTo(names.apply(hadoops));
        assertThat(names.apply(SerializationUtils.clone(direct.getFileStatus(path))))
                .isEqualTo(names.apply(hadoops));
        assertThat(direct.getFileStatus(path).toString())
                .contains("owner=" + hadoops.getOwner() + "; group=" + hadoops.getGroup());
    }
}
