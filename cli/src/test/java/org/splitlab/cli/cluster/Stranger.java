package org.splitlab.cli.cluster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509TrustManager;

/** Another user of the machine, who can't read the cluster's directory and so says that he is its owner. */
final class Stranger {
    static final String OWNER = System.getProperty("user.name");

    private static final int PATIENCE_MILLIS = 20_000;

    private Stranger() {}

    /** Opens a connection as Hadoop's RPC client does without Kerberos. Returns all that the server says. */
    static String rpc(int port) throws IOException {
        return send(port, new byte[] {'h', 'r', 'p', 'c', 9, 0, 0});
    }

    /** Returns the whole response. */
    static String http(int port, String method, String path, String... headers) throws IOException {
        return send(port, request(method, path, headers));
    }

    /** The same over TLS, with no certificate of his own. */
    static String https(int port, String path) throws IOException, GeneralSecurityException {
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, new TrustManager[] {new TrustingAnyServer()}, null);
        try (Socket socket = tls.getSocketFactory().createSocket(InetAddress.getLoopbackAddress(), port)) {
            return exchange(socket, request("GET", path));
        }
    }

    static String send(int port, byte[] request) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return exchange(socket, request);
        }
    }

    private static byte[] request(String method, String path, String... headers) {
        return (method + " " + path + (path.contains("?") ? "&" : "?") + "user.name=" + OWNER + " HTTP/1.1\r\n"
                        + "Host: localhost\r\nConnection: close\r\nContent-Length: 0\r\n"
                        + "Cookie: proxy-user=" + OWNER + "; hadoop.auth=\"u=" + OWNER + "&p=" + OWNER
                        + "&t=alt-kerberos&e=9999999999999&s=x\"\r\n"
                        + Arrays.stream(headers).map(header -> header + "\r\n").collect(joining()) + "\r\n")
                .getBytes(UTF_8);
    }

    private static String exchange(Socket socket, byte[] request) {
        ByteArrayOutputStream response = new ByteArrayOutputStream();
        try {
            socket.setSoTimeout(PATIENCE_MILLIS);
            socket.getOutputStream().write(request);
            socket.getInputStream().transferTo(response);
            return response.toString(ISO_8859_1);
        } catch (IOException cutOff) {
            return response.toString(ISO_8859_1) + cutOff;
        }
    }

    private static final class TrustingAnyServer implements X509TrustManager {
        @Override
        public void checkClientTrusted(X509Certificate[] chain, String type) {}

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String type) {}

        @Override
        public X509Certificate[] getAcceptedIssuers() {
            return new X509Certificate[0];
        }
    }
}
