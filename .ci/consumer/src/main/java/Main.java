import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

public class Main {
    public static void main(String[] args) throws Exception {
        boolean succeeded = LongLines.job(new Configuration(), new Path(args[0]), new Path(args[1]))
                .waitForCompletion(false);
        System.exit(succeeded ? 0 : 1);
    }
}
