package org.splitlab.dbimport;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Stands between a client and a database server on loopback, and drops any connection that has carried too many bytes. */
final class Relay implements Closeable {
    private static final Pattern ADDRESS = Pattern.compile("//([^:/]+):(\\d+)/");

    private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final String url;

    Relay(String serverUrl, long bytesUntilDrop) throws IOException {
        Matcher address = ADDRESS.matcher(serverUrl);
        assertThat(address.find()).isTrue();
        String host = address.group(1);
        int port = Integer.parseInt(address.group(2));
        url = address.replaceFirst("//127.0.0.1:" + listener.getLocalPort() + "/");
        threads.execute(() -> {
            try {
                while (true) {
                    Socket client = listener.accept();
                    Socket server = new Socket(host, port);
                    threads.execute(() -> pump(client, server, Long.MAX_VALUE));
                    threads.execute(() -> pump(server, client, bytesUntilDrop));
                }
            } catch (IOException closed) {
                threads.shutdown();
            }
        });
    }

    String url() {
        return url;
    }

    private static void pump(Socket from, Socket to, long limit) {
        try (from;
                to) {
            org.apache.commons.io.IOUtils.copyLarge(from.getInputStream(), to.getOutputStream(), 0, limit);
        } catch (IOException expected) {
            // The other direction has closed both sockets.
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
