package org.splitlab.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.fs.viewfs.ViewFileSystemOverloadScheme;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.security.UserGroupInformation;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.splitlab.cli.Packaged;
import org.splitlab.cli.YarnCluster;
import org.splitlab.jobs.FinishedJob;
import org.splitlab.jobs.JobProgress;
import org.splitlab.jobs.JobRunner;
import org.splitlab.jobs.StagedOutput;

/** Outputs where the file system or the scheduler differs from this machine's. */
@Tag("slow")
class OutputsOnHdfsIT {
    private final YarnCluster cluster = YarnCluster.shared();
    private final FileSystem hdfs = cluster.fileSystem();

    @TempDir
    java.nio.file.Path temp;

    OutputsOnHdfsIT() throws IOException, InterruptedException {}

    @Test
    void aDropBoxThatCannotBeListedTakesAnOutput() throws Exception {
        Path box = new Path("/drop box");
        hdfs.mkdirs(box);
        hdfs.setPermission(box, new FsPermission((short) 01733));
        ProcessBuilder command =
                cluster.launcherWithoutKeys(temp, "wordcount", "-jt", "local", text("a a"), "/drop box/counts");
        command.environment()
                .put("KRB5PRINCIPAL", UserGroupInformation.getLoginUser().getUserName());
        command.environment()
                .put(
                        "KRB5KEYTAB",
                        cluster.directory().resolve("kerberos/owner.keytab").toString());
        command.environment().put("HADOOP_PROXY_USER", "guest");

        Packaged.run(command).succeeded();

        assertThat(hdfs.listStatus(box)).extracting(FileStatus::getOwner).containsExactly("guest");
        assertThat(cluster.read(new Path(box, "counts/part-r-00000"))).isEqualTo("a\t2\n");
    }

    /** HDFS is mounted under a scheme that has a {@code FileSystem} but no {@code AbstractFileSystem}. */
    @Test
    void aFileSystemWithNoAbstractFileSystemTakesAnOutputAndReplacesItNoWider() throws Exception {
        Path output = new Path("/unbound/counts");
        String uri = "unbound://c/mount/counts";
        String mount = "-Dfs.viewfs.mounttable.c.link./mount=" + hdfs.makeQualified(output.getParent());
        hdfs.mkdirs(output.getParent());
        String binding = "-Dfs.unbound.impl=" + ViewFileSystemOverloadScheme.class.getName();
        cluster.launcher("wordcount", "-jt", "local", binding, mount, text("a"), uri)
                .succeeded();
        hdfs.setPermission(output, new FsPermission((short) 0750));
        hdfs.setOwner(output, null, "team");

        cluster.launcher("wordcount", "-jt", "local", binding, mount, "--overwrite", text("b"), uri)
                .succeeded();

        assertThat(cluster.read(new Path(output, "part-r-00000"))).isEqualTo("b\t1\n");
        assertThat(hdfs.listStatus(output.getParent()))
                .extracting(status -> status.getPermission() + " " + status.getGroup())
                .containsExactly("rwxr-x--- team");
    }

    @Test
    @Timeout(180)
    void onlyTheCommittedAttemptsNotesCount() throws Exception {
        Job job = Job.getInstance(cluster.configuration());
        hdfs.mkdirs(new Path("/speculation/input"));
        for (String line : List.of("quick", "slow")) {
            FileUtil.write(hdfs, new Path("/speculation/input/" + line), line);
        }
        FileInputFormat.addInputPath(job, new Path("/speculation/input"));
        job.setJar(Packaged.jarOf(SpeculatedMapper.class, temp.resolve("mapper.jar"))
                .toString());
        job.getConfiguration()
                .set("tmpjars", Packaged.HOME.resolve("splitlab.jar").toUri().toString());
        job.setMapperClass(SpeculatedMapper.class);
        job.setNumReduceTasks(0);
        job.setMapSpeculativeExecution(true);

        Path target = new Path("/speculation/a${user.name}/output");
        try (StagedOutput output = StagedOutput.open(job.getConfiguration(), target, false, StagedOutput.Inputs.NONE)) {
            FinishedJob done = JobRunner.run(job, output, JobProgress.UNHEARD);

            assertThat(done.notes(SpeculatedMapper.TOPIC)).contains("slow 1").hasSize(2);
            output.publish();
        }
        assertThat(hdfs.listStatus(target))
                .extracting(status -> status.getPath().getName())
                .containsExactly("_SUCCESS", "part-m-00000", "part-m-00001");
    }

    private String text(String words) throws IOException {
        return Files.writeString(temp.resolve("words.txt"), words).toUri().toString();
    }
}
