package org.splitlab.cli;

import java.io.Closeable;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import org.splitlab.jobs.JobProgress;

/** A progress bar on stderr for jobs that take a while. It wipes itself when closed. */
public final class ProgressDisplay implements JobProgress, Closeable {
    private static final long QUIET_NANOS = 1_500_000_000L;
    private static final int WIDTH = 72;

    private final long started = System.nanoTime();
    private final String task;
    private final Console console;
    private final boolean wanted;
    private @Nullable ProgressBar bar;

    ProgressDisplay(String task, Console console, boolean wanted) {
        this.task = task;
        this.console = console;
        this.wanted = wanted;
    }

    @Override
    public void reached(double fraction) {
        if (bar == null && wanted && System.nanoTime() - started > QUIET_NANOS) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(100)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(250)
                    .hideEta()
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                    .build();
        }
        if (bar != null) {
            bar.stepTo(Math.round(100 * fraction));
        }
    }

    private void draw(String line) {
        console.err().print("\r" + line);
        console.err().flush();
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            draw(" ".repeat(WIDTH) + "\r");
        }
    }
}
