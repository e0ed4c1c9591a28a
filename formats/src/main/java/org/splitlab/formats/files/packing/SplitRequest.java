package org.splitlab.formats.files.packing;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.settings.JobSettings;

/** What a job asks of the plan. Zero stands for a setting that wasn't given. */
public record SplitRequest(long maps, long maxSize, long minPerNode, long minPerRack) {
    /** Hadoop's configuration also accepts the old {@code mapred.*} names of these keys. */
    public static SplitRequest read(Configuration conf, long maxSize, long minPerNode, long minPerRack)
            throws InputException {
        SplitRequest request = new SplitRequest(
                JobSettings.wholeNumber(conf, FileSettings.MAPS),
                maxSize != 0 ? maxSize : JobSettings.wholeNumber(conf, FileInputFormat.SPLIT_MAXSIZE),
                minPerNode != 0
                        ? minPerNode
                        : JobSettings.wholeNumber(conf, CombineFileInputFormat.SPLIT_MINSIZE_PERNODE),
                minPerRack != 0
                        ? minPerRack
                        : JobSettings.wholeNumber(conf, CombineFileInputFormat.SPLIT_MINSIZE_PERRACK));
        long minimum = Math.max(request.minPerNode, request.minPerRack);
        if (request.maxSize != 0 && minimum > request.maxSize) {
            throw new InputException("A minimum split size per node or rack (" + minimum
                    + ") can't be above the maximum split size (" + request.maxSize + ").");
        }
        return request;
    }
}
