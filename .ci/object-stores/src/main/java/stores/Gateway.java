package stores;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URLDecoder;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Stands in front of the server, and passes on one request at a time. So the store is at rest whenever it is asked. */
final class Gateway {
    private static final Pattern LENGTH = Pattern.compile("(?im)^content-length: (\\d+)");
    private static final Pattern PREFIX = Pattern.compile("[?&]prefix=([^&]*)");
    private static final String REFUSAL = "HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n";

    /** The kind is LIST, COPY or an HTTP method. */
    record Request(String kind, String key) {
        static Request of(String head) {
            String[] line = head.split(" ", 3);
            Matcher prefix = PREFIX.matcher(line[1]);
            boolean lists = line[1].contains("list-type=");
            String key =
                    lists ? prefix.find() ? prefix.group(1) : "" : line[1].replaceFirst("^/[^/?]*/?([^?]*).*", "$1");
            String kind = lists ? "LIST" : head.contains("x-amz-copy-source:") ? "COPY" : line[0];
            return new Request(kind, URLDecoder.decode(key, ISO_8859_1));
        }

        boolean writes() {
            return !kind.matches("LIST|HEAD|GET");
        }
    }

    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Semaphore turn = new Semaphore(1);
    private final List<Request> requests = new CopyOnWriteArrayList<>();
    private volatile Predicate<Request> admits = request -> true;

    Gateway(int serverPort) throws IOException {
        threads.submit((Callable<Void>) () -> {
            while (true) {
                Socket client = listener.accept();
                threads.submit(() -> serve(client, serverPort));
            }
        });
    }

    int port() {
        return listener.getLocalPort();
    }

    /** Counts anew, and refuses the requests that the test doesn't admit. */
    void reset(Predicate<Request> test) {
        turn.acquireUninterruptibly();
        requests.clear();
        admits = test;
        turn.release();
    }

    /** Both are regular expressions. */
    long count(String kinds, String keys) {
        return requests.stream()
                .filter(request -> request.kind.matches(kinds) && request.key.matches(keys))
                .count();
    }

    /** Each connection carries one request, and so its end is the end of the answer. */
    private Void serve(Socket client, int serverPort) throws IOException {
        try (client) {
            InputStream in = new BufferedInputStream(client.getInputStream());
            String head = readHead(in);
            if (head.contains("Expect: 100-continue")) {
                client.getOutputStream().write("HTTP/1.1 100 Continue\r\n\r\n".getBytes(ISO_8859_1));
            }
            Matcher length = LENGTH.matcher(head);
            byte[] body = in.readNBytes(length.find() ? Integer.parseInt(length.group(1)) : 0);
            String once = head.replaceAll("(?im)^(connection|expect): .*\r\n", "")
                    .replace("\r\n\r\n", "\r\nConnection: close\r\n\r\n");
            client.getOutputStream().write(answer(once, body, serverPort));
        }
        return null;
    }

    private byte[] answer(String head, byte[] body, int serverPort) throws IOException {
        Request request = Request.of(head);
        turn.acquireUninterruptibly();
        try (Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort)) {
            requests.add(request);
            if (!admits.test(request)) {
                return REFUSAL.getBytes(ISO_8859_1);
            }
            server.getOutputStream().write(head.getBytes(ISO_8859_1));
            server.getOutputStream().write(body);
            return server.getInputStream().readAllBytes();
        } finally {
            turn.release();
        }
    }

    private static String readHead(InputStream in) throws IOException {
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n", head.length() - 4) < 0) {
            int next = in.read();
            if (next < 0) {
                throw new IOException("The client has gone.");
            }
            head.append((char) next);
        }
        return head.toString();
    }
}
