// This is Fair Tally's test harness. Your code is above it. One thread runs the test cases, and the
// main thread enforces the time limits.
class FairTallyHarness {
    static final int TICK_MS = 20, MAX_CAUSE = 300, MAX_PRINTED = 2000;
    static final java.io.PrintStream OUT = System.out;
    // The test data, as words. The first word starts the result line that this program prints, and
    // the next three are limits. Then each case has three words: its tally, its expected answer,
    // and its index in the order that the result line uses.
    static final String[] WORDS = String.join("", FairTallyData.PIECES).split(" ");
    static final int CASE_LIMIT_MS = number(1), TOTAL_LIMIT_MS = number(2);
    static final int PRINTED_CASES = number(3), COUNT = (WORDS.length - 4) / 3;

    static final boolean[] wrong = new boolean[COUNT];
    static final long started = System.nanoTime();
    static volatile int finished;
    static volatile boolean hasWrongAnswer;

    static int number(int word) { return Integer.parseInt(WORDS[word]); }
    static String tally(int index) { return WORDS[4 + 3 * index]; }
    static boolean expected(int index) { return number(5 + 3 * index) == 1; }
    static int place(int index) { return number(6 + 3 * index); }

    static void judge(String className, String name) throws Exception {
        limitPrints();
        System.setIn(new java.io.ByteArrayInputStream(new byte[0]));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> finish("error", 0, "it exited before it returned an answer")));
        new Thread(null, () -> tryCases(className, name), "your code", 16 << 20).start();
        for (int total = 0, quiet = 0, seen = 0; ; total += TICK_MS, quiet += TICK_MS) {
            Thread.sleep(TICK_MS);
            if (seen != finished) { seen = finished; quiet = 0; }
            if (quiet > CASE_LIMIT_MS) finish("stuck", 0, "");
            if (total > TOTAL_LIMIT_MS) finish("slow", 0, "");
        }
    }

    static void tryCases(String className, String name) {
        try {
            Class<?> type = Class.forName(className);
            var member = member(type, name);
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
                hasWrongAnswer = true;
            }
            finish("done", 0, "");
        } catch (Throwable thrown) {
            while (thrown.getCause() != null) thrown = thrown.getCause();
            int line = 0;
            for (var frame : thrown.getStackTrace()) {
                boolean isYours = frame.getModuleName() == null && !frame.getClassName().startsWith("FairTally");
                if (line <= 0 && isYours) line = Math.max(0, frame.getLineNumber());
            }
            if (thrown instanceof StackOverflowError) finish("stack", line, "stack overflow");
            if (thrown instanceof OutOfMemoryError) finish("memory", line, "out of memory");
            finish("error", line, thrown.toString());
        }
    }

    /**
     * Finds your method called `name` that takes a string. If there is none, finds the field called
     * `name`, which should hold a lambda.
     */
    @SuppressWarnings("unchecked")
    static <T extends java.lang.reflect.AccessibleObject & java.lang.reflect.Member> T member(Class<?> type, String name)
            throws NoSuchFieldException {
        for (Class<?> text : new Class<?>[] {String.class, CharSequence.class}) {
            try {
                return (T) type.getDeclaredMethod(name, text);
            } catch (NoSuchMethodException missing) {
                // Try the next type.
            }
        }
        return (T) type.getDeclaredField(name);
    }

    @SuppressWarnings("unchecked")
    static Object call(Object member, Object owner, String tally) throws Exception {
        if (member instanceof java.lang.reflect.Method) return ((java.lang.reflect.Method) member).invoke(owner, tally);
        Object lambda = ((java.lang.reflect.Field) member).get(owner);
        if (lambda instanceof java.util.function.Predicate) return ((java.util.function.Predicate<String>) lambda).test(tally);
        return ((java.util.function.Function<String, ?>) lambda).apply(tally);
    }

    /**
     * Creates an instance of the class. An inner class also needs an instance of its outer class.
     */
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

    static void silence() {
        var nowhere = new java.io.PrintStream(java.io.OutputStream.nullOutputStream()) {
            public void print(String text) {}
            public void println(String text) {}
            public java.io.PrintStream format(String format, Object... values) { return this; }
        };
        System.setOut(nowhere);
        System.setErr(nowhere);
    }

    /** Prints the result and exits. `cause` describes a crash, and is empty if there was none. */
    static synchronized void finish(String ending, int line, String cause) {
        int done = finished;
        boolean isAccepted = done == COUNT && !hasWrongAnswer;
        String summary = isAccepted ? "Accepted." : hasWrongAnswer ? "Wrong answer. " : "";
        if (done < COUNT) {
            summary += cause.isEmpty() ? "Too slow." : "Runtime error: " + cause.substring(0, Math.min(cause.length(), MAX_CAUSE));
        }
        OUT.println("\n" + summary.trim() + "\nPaste all of this output into Fair Tally:\n" + resultLine(ending, line, done));
        Runtime.getRuntime().halt(isAccepted ? 0 : 1);
    }

    static String resultLine(String ending, int line, int done) {
        long ms = (System.nanoTime() - started) / 1_000_000;
        var body = new StringBuilder(WORDS[0] + "." + ending + "." + line + "." + done + "." + ms + ".");
        // Run-length encode `wrong`. "7,2,5" means 7 correct answers, 2 wrong, and then 5 correct.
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
