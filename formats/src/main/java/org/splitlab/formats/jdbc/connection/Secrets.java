package org.splitlab.formats.jdbc.connection;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Properties;
import java.util.UUID;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobContext;
import org.splitlab.formats.InputException;
import org.splitlab.formats.settings.JobSettings;

/**
 * Keeps a job's secret connection properties in its credentials, under an alias that its configuration names.
 *
 * <p>LocalJobRunner starts a job's thread before it hands over the credentials, so a quick task finds none. In local
 * mode the configuration therefore also holds a copy that is encrypted with a key that never leaves this JVM.
 */
public final class Secrets {
    private static final String ALIAS = "splitlab.jdbc.secrets.alias";
    private static final String ENCRYPTED = "splitlab.jdbc.secrets.encrypted";
    private static final int BITS = 128;
    private static final SecretKeySpec KEY_OF_THIS_JVM = randomKey();

    private Secrets() {}

    public static void store(JobContext job, Properties secrets) throws IOException {
        Configuration conf = job.getConfiguration();
        // Jobs made from one JobConf share their credentials, so each needs an alias of its own.
        String alias = "splitlab.jdbc." + UUID.randomUUID();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        secrets.store(bytes, null);
        job.getCredentials().addSecretKey(new Text(alias), bytes.toByteArray());
        forget(conf);
        conf.set(ALIAS, alias);
        if (JobSettings.isLocalMode(conf)) {
            conf.set(ENCRYPTED, HexFormat.of().formatHex(apply(Cipher.ENCRYPT_MODE, alias, bytes.toByteArray())));
        }
    }

    public static void forget(Configuration conf) {
        conf.unset(ALIAS);
        conf.unset(ENCRYPTED);
    }

    public static Properties load(Configuration conf) throws IOException {
        String alias = conf.get(ALIAS, "");
        byte[] bytes = conf instanceof JobConf job ? job.getCredentials().getSecretKey(new Text(alias)) : null;
        if (bytes == null && conf.get(ENCRYPTED) != null) {
            bytes = apply(Cipher.DECRYPT_MODE, alias, HexFormat.of().parseHex(conf.get(ENCRYPTED)));
        }
        Properties secrets = new Properties();
        if (bytes != null) {
            secrets.load(new ByteArrayInputStream(bytes));
        }
        return secrets;
    }

    /** The alias is never used twice, and so serves as the nonce. */
    private static byte[] apply(int mode, String alias, byte[] bytes) throws InputException {
        try {
            Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
            cipher.init(mode, KEY_OF_THIS_JVM, new GCMParameterSpec(BITS, alias.getBytes(UTF_8)));
            return cipher.doFinal(bytes);
        } catch (GeneralSecurityException e) {
            throw new InputException("The job's credentials lack its password. Call Database.configure for it.", e);
        }
    }

    private static SecretKeySpec randomKey() {
        byte[] key = new byte[BITS / Byte.SIZE];
        new SecureRandom().nextBytes(key);
        return new SecretKeySpec(key, "AES");
    }
}
