package stores;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.SortedMap;
import java.util.TreeMap;
import org.gaul.s3proxy.S3Proxy;
import org.gaul.s3proxy.auth.AuthenticationType;
import org.gaul.s3proxy.blobstore.BlobStore;
import org.gaul.s3proxy.nio2blob.TransientNio2BlobStore;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Request;
import software.amazon.awssdk.services.s3.model.PutObjectRequest;
import software.amazon.awssdk.services.s3.model.S3Object;

/** An S3 server on loopback with one bucket, which the check fills and reads without a request. */
final class Bucket {
    static final String NAME = "lake";
    static final String ACCESS_KEY = "AKIALOOPBACKONLY";
    static final String SECRET_KEY = "Zq7loopbackSecretKey4x";

    private final BlobStore store = new TransientNio2BlobStore();
    private final S3Proxy server = S3Proxy.builder()
            .blobStore(store)
            .endpoint(URI.create("http://127.0.0.1:0"))
            .awsAuthentication(AuthenticationType.AWS_V2_OR_V4, ACCESS_KEY, SECRET_KEY)
            .ignoreUnknownHeaders(true)
            .build();

    Bucket() throws Exception {
        store.createContainer(NAME);
        server.start();
    }

    int port() {
        return server.getPort();
    }

    void put(String key, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        store.putBlob(
                PutObjectRequest.builder()
                        .bucket(NAME)
                        .key(key)
                        .contentLength((long) bytes.length)
                        .build(),
                new ByteArrayInputStream(bytes));
    }

    /** The text of each file, by its name after the prefix. Directory markers are left out. */
    SortedMap<String, String> files(String prefix) {
        SortedMap<String, String> files = new TreeMap<>();
        for (S3Object object : store.list(ListObjectsV2Request.builder()
                        .bucket(NAME)
                        .prefix(prefix)
                        .build())
                .contents()) {
            if (!object.key().endsWith("/")) {
                try (InputStream in = store.getBlob(NAME, object.key())) {
                    files.put(object.key().substring(prefix.length()), new String(in.readAllBytes(), UTF_8));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
        return files;
    }
}
