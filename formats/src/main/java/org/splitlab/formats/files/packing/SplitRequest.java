package org.splitlab.formats.files.packing;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.splitlab.formats.InputException;
import org.splitlab.formats.files.FileSettings;
import org.splitlab.formats.files.MapCount;

/** What a job asks of the plan. Zero stands for a setting that wasn't given. */
public record SplitRequest(long maps, long maxSize, long minPerNode, long minPerRack, long slots) {
    public SplitRequest {
        slots = Math.min(slots, MapCount.MAX_MAPS);
    }

    /** Hadoop's configuration answers for the old {@code mapred.*} names of these keys too. */
    public static SplitRequest read(Configuration conf, long maxSize, long minPerNode, long minPerRack)
            throws InputException {
        SplitRequest request = new SplitRequest(
                FileSettings.number(conf, FileSettings.MAPS),
                maxSize != 0 ? maxSize : FileSettings.number(conf, FileInputFormat.SPLIT_MAXSIZE),
                minPerNode != 0 ? minPerNode : FileSettings.number(conf, CombineFileInputFormat.SPLIT_MINSIZE_PERNODE),
                minPerRack != 0 ? minPerRack : FileSettings.number(conf, CombineFileInputFormat.SPLIT_MINSIZE_PERRACK),
                FileSettings.number(conf, FileSettings.SLOTS));
        long minimum = Math.max(request.minPerNode, request.minPerRack);
        if (request.maxSize != 0 && minimum > request.maxSize) {
            throw new InputException("A minimum split size per node or rack (" + minimum
                    + ") can't be above the maximum split size (" + request.maxSize + ").");
        }
        return request;
    }
}
