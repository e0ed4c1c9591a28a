package org.splitlab.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Properties;
import javax.servlet.ServletException;
import javax.servlet.http.Cookie;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.security.authentication.client.AuthenticationException;
import org.apache.hadoop.security.authentication.server.AltKerberosAuthenticationHandler;
import org.apache.hadoop.security.authentication.server.AuthenticationToken;
import org.jspecify.annotations.Nullable;

/**
 * Guards every daemon's web pages and REST API. Hadoop's clients use SPNEGO. A plain browser can't, so it brings the
 * token in its first link, and from then on in a cookie, which it sends to all ports of localhost.
 */
public final class WebTokenHandler extends AltKerberosAuthenticationHandler {
    /** The token also signs Hadoop's own cookie, so that each daemon accepts the others'. */
    static final String TOKEN_FILE = "signature.secret.file";

    private static final String HOST = "localhost";

    private String token = "";

    @Override
    public void init(Properties config) throws ServletException {
        super.init(config);
        try {
            token = Files.readString(Path.of(config.getProperty(TOKEN_FILE)));
        } catch (IOException e) {
            throw new ServletException(e);
        }
    }

    /** Here, since Hadoop doesn't call {@link #authenticate} while its own cookie, which all clusters share, is valid. */
    @Override
    public boolean managementOperation(
            AuthenticationToken known, HttpServletRequest request, HttpServletResponse response) {
        if (isInLink(request)) {
            response.addHeader("Set-Cookie", cookieName() + "=" + token + "; Path=/; HttpOnly; SameSite=Lax");
        }
        return true;
    }

    @Override
    public @Nullable AuthenticationToken authenticate(HttpServletRequest request, HttpServletResponse response)
            throws IOException, AuthenticationException {
        if (isInLink(request) || isInCookie(request)) {
            UserGroupInformation owner = UserGroupInformation.getLoginUser();
            return new AuthenticationToken(owner.getShortUserName(), owner.getUserName(), getType());
        }
        return super.authenticate(request, response);
    }

    /** A browser without the token. */
    @Override
    public @Nullable AuthenticationToken alternateAuthenticate(HttpServletRequest request, HttpServletResponse response)
            throws IOException, AuthenticationException {
        if (request.getServerName().equals(HOST)) {
            throw new AuthenticationException("Open one of the links that splitlab cluster printed when it started.");
        }
        // A DataNode is linked to as node1.localhost, for which the browser has no cookie.
        String query = request.getQueryString() == null ? "" : "?" + request.getQueryString();
        response.sendRedirect("http://" + HOST + ":" + request.getServerPort() + request.getRequestURI() + query);
        return null;
    }

    /** Not by {@code getParameter}, which would use up the body of a POST. */
    private boolean isInLink(HttpServletRequest request) {
        return Arrays.stream(String.valueOf(request.getQueryString()).split("&"))
                .anyMatch(parameter -> equalInConstantTime(parameter, "token=" + token));
    }

    private boolean isInCookie(HttpServletRequest request) {
        Cookie[] cookies = request.getCookies();
        return cookies != null
                && Arrays.stream(cookies).anyMatch(cookie -> equalInConstantTime(cookie.getValue(), token));
    }

    /** One for each cluster, so that a browser can be in several. */
    private String cookieName() {
        return "splitlab-" + DigestUtils.sha256Hex(token).substring(0, 8);
    }

    private static boolean equalInConstantTime(String given, String expected) {
        return MessageDigest.isEqual(given.getBytes(UTF_8), expected.getBytes(UTF_8));
    }
}
