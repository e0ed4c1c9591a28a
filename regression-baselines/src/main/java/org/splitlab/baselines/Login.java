package org.splitlab.baselines;

import org.jspecify.annotations.Nullable;
import org.splitlab.dbimport.PasswordSource;

/** How to reach a baseline's table in this run only. Each component that is given replaces the recorded one. */
public record Login(@Nullable String url, @Nullable String username, PasswordSource password) {
    public static final Login AS_RECORDED = new Login(null, null, PasswordSource.NONE);
}
