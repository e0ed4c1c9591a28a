package org.splitlab.mapcounts.classes;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.lib.input.CombineFileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.splitlab.formats.settings.SettingSource;
import org.splitlab.mapcounts.Origins;
import org.splitlab.mapcounts.Setting;
import org.splitlab.mapcounts.SettingValue;
import org.splitlab.messages.Numbers;

/**
 * A size that an InputFormat keeps in itself, where Hadoop lets it beat a setting.
 *
 * @param method by which the class gives it
 * @param isFloor whether a higher value of the setting still counts
 * @param origin one of the {@link Origins}
 */
record SizeInCode(Setting setting, long bytes, String method, boolean isFloor, String origin) {
    /** The sizes that the format has now. Those that aren't among the earlier ones get the origin. */
    static List<SizeInCode> of(Object format, List<SizeInCode> earlier, String origin)
            throws ReflectiveOperationException {
        List<SizeInCode> sizes = new ArrayList<>();
        if (format instanceof CombineFileInputFormat) {
            Class<?> base = CombineFileInputFormat.class;
            sizes.add(field(base, format, "maxSplitSize", Setting.MAX_SIZE, origin));
            sizes.add(field(base, format, "minSplitSizeNode", Setting.MIN_PER_NODE, origin));
            sizes.add(field(base, format, "minSplitSizeRack", Setting.MIN_PER_RACK, origin));
        } else if (format instanceof FileInputFormat) {
            String method = "getFormatMinSplitSize";
            long floor = (long) MethodUtils.invokeMethod(format, true, method);
            sizes.add(new SizeInCode(Setting.MIN_SIZE, floor, method, true, Origins.CLASS));
        } else if (format instanceof org.apache.hadoop.mapred.FileInputFormat) {
            Class<?> base = org.apache.hadoop.mapred.FileInputFormat.class;
            sizes.add(field(base, format, "minSplitSize", Setting.MIN_SIZE, origin));
        }
        return sizes.stream()
                .filter(size -> size.bytes > (size.isFloor ? 1 : 0))
                .map(size -> earlier.stream().filter(size::isSameAs).findAny().orElse(size))
                .toList();
    }

    private static SizeInCode field(Class<?> base, Object format, String field, Setting setting, String origin)
            throws IllegalAccessException {
        long bytes = FieldUtils.getDeclaredField(base, field, true).getLong(format);
        String setter = "set" + StringUtils.capitalize(field);
        return new SizeInCode(setting, bytes, setter, setting.equals(Setting.MIN_SIZE), origin);
    }

    private boolean isSameAs(SizeInCode other) {
        return method.equals(other.method) && bytes == other.bytes;
    }

    /** Makes a built-in format plan with this size. */
    void applyTo(Configuration conf) {
        conf.setLong(setting.key(), isFloor ? Math.max(bytes, conf.getLong(setting.key(), 1)) : bytes);
    }

    String describe() {
        return StringUtils.capitalize(origin) + " gives " + method + " " + Numbers.count(bytes, "byte")
                + ", which beats " + (isFloor ? "any lower value of " : "") + "-D " + setting.key() + ".";
    }

    String describeAsPassedOn() {
        return StringUtils.capitalize(origin) + " reads " + setting.key() + " itself, and gives " + method + " "
                + Numbers.count(bytes, "byte") + ".";
    }

    SettingValue asSetting() {
        return new SettingValue(
                setting.key(), Long.toString(bytes), new SettingSource(SettingSource.Kind.PROGRAM, origin));
    }
}
