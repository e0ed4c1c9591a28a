package org.splitlab.cluster;

import static org.apache.commons.lang3.reflect.FieldUtils.readField;
import static org.apache.commons.lang3.reflect.FieldUtils.writeField;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;
import org.apache.hadoop.service.Service;
import org.apache.hadoop.yarn.server.nodemanager.webapp.WebServer;
import org.apache.hadoop.yarn.webapp.WebApp;

/** Mends the web servers of YARN's daemons, once they have started. */
final class WebPages {
    private static final String ROUTES = "injectedPipeline";

    private WebPages() {}

    static void mend(MiniMRYarnCluster yarn, int nodes) throws IllegalAccessException {
        separate(yarn, nodes);
        pagesOf(yarn.getResourceManager())
                .httpServer()
                .addServlet("job-conf", JobConfRedirect.PATH, JobConfRedirect.class);
    }

    /** Guice keeps its routes in a static field, so in one JVM every daemon would serve the pages of the last to start. */
    private static void separate(MiniMRYarnCluster yarn, int nodes) throws IllegalAccessException {
        List<Object> daemons = new ArrayList<>(
                List.of(yarn.getResourceManager(), yarn.getHistoryServer().getClientService()));
        for (int node = 0; node < nodes; node++) {
            for (Service service : yarn.getNodeManager(node).getServices()) {
                if (service instanceof WebServer) {
                    daemons.add(service);
                }
            }
        }
        for (Object daemon : daemons) {
            WebApp pages = pagesOf(daemon);
            Object serving = pages.httpServer()
                    .getWebAppContext()
                    .getServletHandler()
                    .getFilter("guice")
                    .getFilter();
            writeField(serving, ROUTES, readField(readField(pages, "guiceFilter", true), ROUTES, true), true);
        }
    }

    private static WebApp pagesOf(Object daemon) throws IllegalAccessException {
        return (WebApp) readField(daemon, "webApp", true);
    }
}
