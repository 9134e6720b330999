// Fair Tally's judge. Your code is above. One thread tries the cases, and another keeps time.
class FairTallyHarness {
    static final int TICK_MS = 20, MAX_TALLY = 60, MAX_CAUSE = 300, MAX_PRINTED = 2000;
    static final java.io.PrintStream OUT = System.out;
    // The result line's header and three settings. Then each case's tally, answer and place in the line.
    static final String[] WORDS = String.join("", FairTallyData.PIECES).split(" ");
    static final int CASE_LIMIT_MS = number(1), TOTAL_LIMIT_MS = number(2);
    static final int PRINTED_CASES = number(3), COUNT = (WORDS.length - 4) / 3;

    static final boolean[] wrong = new boolean[COUNT];
    static final long started = System.nanoTime();
    static volatile int finished, firstWrong = -1;

    static int number(int word) { return Integer.parseInt(WORDS[word]); }
    static String tally(int index) { return WORDS[4 + 3 * index]; }
    static boolean expected(int index) { return number(5 + 3 * index) == 1; }
    static int place(int index) { return number(6 + 3 * index); }

    static void judge(String className) throws Exception {
        limitPrints();
        System.setIn(new java.io.ByteArrayInputStream(new byte[0]));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> finish("error", 0, "the program was ended")));
        new Thread(null, () -> tryCases(className), "your code", 16 << 20).start();
        for (int total = 0, quiet = 0, seen = 0; ; total += TICK_MS, quiet += TICK_MS) {
            Thread.sleep(TICK_MS);
            if (seen != finished) { seen = finished; quiet = 0; }
            if (quiet > CASE_LIMIT_MS) finish("stuck", 0, "out of time");
            if (total > TOTAL_LIMIT_MS) finish("slow", 0, "out of time");
        }
    }

    static void tryCases(String className) {
        try {
            Class<?> type = Class.forName(className);
            var member = member(type);
            member.setAccessible(true);
            boolean isStatic = java.lang.reflect.Modifier.isStatic(member.getModifiers());
            for (int index = 0; index < COUNT; finished = ++index) {
                if (index == PRINTED_CASES) silence();
                Object value = call(member, isStatic ? null : make(type), tally(index));
                String text = value instanceof String ? "\"" + value + "\"" : String.valueOf(value);
                boolean answer = text.equals("true") || text.equals("1");
                if (!answer && !text.equals("false") && !text.equals("0")) {
                    finish("returned", 0, "it returned " + text + ", not a boolean");
                }
                if (answer == expected(index)) continue;
                wrong[place(index)] = true;
                if (firstWrong < 0) firstWrong = index;
            }
            finish("done", 0, "");
        } catch (Throwable thrown) {
            while (thrown.getCause() != null) thrown = thrown.getCause();
            int line = 0;
            for (var frame : thrown.getStackTrace()) {
                boolean isYours = frame.getModuleName() == null && !frame.getClassName().startsWith("FairTally");
                if (line <= 0 && isYours) line = Math.max(0, frame.getLineNumber());
            }
            if (thrown instanceof StackOverflowError) finish("stack", line, "out of stack");
            if (thrown instanceof OutOfMemoryError) finish("memory", line, "out of memory");
            finish("error", line, thrown.toString());
        }
    }

    /** The method, or else a field that holds a lambda. */
    @SuppressWarnings("unchecked")
    static <T extends java.lang.reflect.AccessibleObject & java.lang.reflect.Member> T member(Class<?> type) {
        for (var method : type.getDeclaredMethods()) {
            Class<?>[] takes = method.getParameterTypes();
            boolean takesText = takes.length == 1 && takes[0].isAssignableFrom(String.class);
            if (takesText && method.getName().matches("sumGame|sum_game")) return (T) method;
        }
        for (var field : type.getDeclaredFields()) {
            if (field.getName().matches("sumGame|sum_game")) return (T) field;
        }
        throw new IllegalArgumentException("sumGame must take one String");
    }

    @SuppressWarnings("unchecked")
    static Object call(Object member, Object owner, String tally) throws Exception {
        if (member instanceof java.lang.reflect.Method) return ((java.lang.reflect.Method) member).invoke(owner, tally);
        Object lambda = ((java.lang.reflect.Field) member).get(owner);
        if (lambda instanceof java.util.function.Predicate) return ((java.util.function.Predicate<String>) lambda).test(tally);
        return ((java.util.function.Function<String, ?>) lambda).apply(tally);
    }

    /** An inner class needs an instance of the class around it. */
    static Object make(Class<?> type) throws Exception {
        Class<?> outer = java.lang.reflect.Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        var constructor = outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(make(outer));
    }

    static void limitPrints() {
        var limited = new java.io.PrintStream(new java.io.OutputStream() {
            int room = MAX_PRINTED;
            public void write(int next) {
                if (room == 0) return;
                room--;
                OUT.write(next);
            }
        });
        System.setOut(limited);
        System.setErr(limited);
    }

    static String cut(String text, int most) {
        return text.length() <= most ? text : text.substring(0, most) + "... (" + text.length() + " characters)";
    }

    static void silence() {
        var nowhere = new java.io.PrintStream(java.io.OutputStream.nullOutputStream()) {
            public void print(String text) {}
            public void println(String text) {}
            public java.io.PrintStream format(String format, Object... values) { return this; }
        };
        System.setOut(nowhere);
        System.setErr(nowhere);
    }

    static synchronized void finish(String ending, int line, String cause) {
        int done = finished, first = firstWrong;
        String verdict = "";
        if (first >= 0) {
            verdict += "\nWrong answer on " + cut(tally(first), MAX_TALLY)
                + "\nExpected " + expected(first) + ", but got " + !expected(first) + ".";
        }
        if (done < COUNT) {
            verdict += (cause.equals("out of time") ? "\nToo slow on " : "\nRuntime error on ") + cut(tally(done), MAX_TALLY)
                + "\nAfter " + done + " answers: " + cut(cause, MAX_CAUSE) + (line > 0 ? ", at line " + line : "");
        } else if (first < 0) {
            verdict = "\nAccepted: right on all " + COUNT + " cases.";
        }
        OUT.println(verdict + "\n\nPaste this result into Fair Tally:\n" + resultLine(ending, line, done));
        Runtime.getRuntime().halt(first < 0 && done == COUNT ? 0 : 1);
    }

    static String resultLine(String ending, int line, int done) {
        long ms = (System.nanoTime() - started) / 1_000_000;
        var body = new StringBuilder(WORDS[0] + "." + ending + "." + line + "." + done + "." + ms + ".");
        // The lengths of the runs of right and of wrong answers, in turn.
        boolean isWrongRun = false;
        int run = 0;
        for (boolean isWrong : wrong) {
            if (isWrong != isWrongRun) {
                body.append(run).append(',');
                isWrongRun = isWrong;
                run = 0;
            }
            run++;
        }
        body.append(run);
        int sum = body.chars().reduce(0, (total, next) -> (total * 31 + next) % 1_000_003);
        return "fair-tally[" + body + "." + sum + "]";
    }
}
