package org.splitlab.labs.answers;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A filled-in answers file: what was typed for each question, and the lines that belong to none. */
public final class AnswerSheet {
    private static final int MAX_ANSWER_LENGTH = 1000;
    private static final int NOTICES_SHOWN = 10;

    /** As in {@code 1:}, {@code 1)}, {@code Q1 =} or {@code - **1.**}, but not {@code 1.5 GiB}. */
    private static final Pattern LABEL = Pattern.compile(
            "[-*_ ]{0,9}(?:(?:question|answer|[qa]) ?|\\()?(\\d{1,3})\\*{0,2} ?(?:[:)=\\t]|\\.(?!\\d)|- )|q(\\d{1,3})\\b",
            Pattern.CASE_INSENSITIVE);

    private final Map<Integer, Set<String>> answers = new HashMap<>();
    private final List<String> notices = new ArrayList<>();

    private AnswerSheet() {}

    public static AnswerSheet parse(String text, int questions) {
        AnswerSheet sheet = new AnswerSheet();
        int awaited = 0;
        int lineNumber = 0;
        // NFKC turns full-width digits and no-break spaces into plain ones.
        for (String typed :
                Normalizer.normalize(text, Normalizer.Form.NFKC).lines().toList()) {
            lineNumber++;
            String line = typed.strip();
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            Matcher label = LABEL.matcher(line);
            int question = awaited;
            if (label.lookingAt()) {
                question = Integer.parseInt(label.group(label.group(1) == null ? 2 : 1));
                line = line.substring(label.end()).strip();
            }
            boolean known = question >= 1 && question <= questions;
            if (!known || line.length() > MAX_ANSWER_LENGTH) {
                sheet.notices.add("Line " + lineNumber + " is not marked. "
                        + (known
                                ? "It is over " + MAX_ANSWER_LENGTH + " characters long."
                                : "An answer begins with a question's number, from 1 to " + questions
                                        + ", as in '1: 12'."));
            } else if (!line.isEmpty()) {
                sheet.answers
                        .computeIfAbsent(question, unused -> new LinkedHashSet<>())
                        .add(line);
            }
            awaited = line.isEmpty() ? question : 0;
        }
        return sheet;
    }

    /** Each different answer that was given to it. Questions count from 1. */
    public List<String> answersTo(int question) {
        return List.copyOf(answers.getOrDefault(question, Set.of()));
    }

    public List<String> notices() {
        if (notices.size() <= NOTICES_SHOWN) {
            return List.copyOf(notices);
        }
        List<String> first = new ArrayList<>(notices.subList(0, NOTICES_SHOWN));
        first.add((notices.size() - NOTICES_SHOWN) + " more lines are not marked. Is this a plain text file?");
        return first;
    }
}
