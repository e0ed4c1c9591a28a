package org.splitlab.cluster;

import java.io.IOException;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.apache.hadoop.mapreduce.JobID;

/**
 * A running job's page links to its configuration by a path of the history server's, but at the ResourceManager's
 * address. This sends the browser on to the application master's copy.
 */
public final class JobConfRedirect extends HttpServlet {
    static final String PATH = "/jobhistory/downloadconf/*";

    private static final long serialVersionUID = 1L;

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        JobID job = JobID.forName(request.getPathInfo().substring(1));
        response.sendRedirect("/proxy/" + job.appendTo(new StringBuilder("application")) + "/conf");
    }
}
