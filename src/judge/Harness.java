// Fair Tally's judge. Your code is above. Run it with: java Judge.java
class FairTallyHarness {
    static final java.io.PrintStream OUT = System.out;
    static volatile int finished, printed;
    static volatile String verdict;

    static void judge(Class<?> type) throws Exception {
        String[] cases = String.join("", FairTallyCases.PIECES).split(" ");
        // One pass over every case shows how fast this machine is.
        long start = System.nanoTime();
        for (String each : cases) each.chars().sum();
        long limit = 20 * (System.nanoTime() - start) / 1_000_000 + 1000;
        System.setOut(new java.io.PrintStream(new java.io.OutputStream() {
            public void write(int next) {
                if (printed < 10_000 && ++printed > 0) OUT.write(next);
            }
        }));
        Thread run = new Thread(() -> verdict = run(type, cases));
        run.start();
        run.join(limit);
        String said = verdict != null ? verdict : tooSlow("time (" + limit + " ms)");
        OUT.println((printed > 0 ? "\n" : "") + said + "\nSeed: " + FairTallyCases.SEED);
        Runtime.getRuntime().halt(said.startsWith("Accepted") ? 0 : 1);
    }

    static String tooSlow(String what) {
        return "Too slow: right on the " + finished + " cases that it finished, then out of " + what + ".";
    }

    static String run(Class<?> type, String[] cases) {
        String shown = "";
        try {
            var method = java.util.Arrays.stream(type.getDeclaredMethods())
                .filter(m -> m.getName().matches("sumGame|sum_game"))
                .filter(m -> java.util.Arrays.equals(m.getParameterTypes(), new Class<?>[] {String.class}))
                .findFirst().orElse(null);
            if (method == null) return "Compile error: sumGame must take one String.";
            var make = type.getDeclaredConstructor();
            make.setAccessible(true);
            method.setAccessible(true);
            for (String each : cases) {
                String tally = each.substring(0, each.length() - 1);
                shown = tally.length() <= 80 ? tally : tally.substring(0, 60) + "... (" + tally.length() + " characters)";
                Object value = method.invoke(make.newInstance(), tally);
                Object actual = Integer.valueOf(0).equals(value) ? Boolean.FALSE : Integer.valueOf(1).equals(value) ? Boolean.TRUE : value;
                if (!(actual instanceof Boolean)) return "Runtime error: it returned " + value + " for " + shown + ", not a boolean.";
                if (!actual.equals(each.endsWith("t"))) {
                    return "Wrong answer. The shortest case that failed: " + shown + "\nExpected " + each.endsWith("t") + ", but got " + actual + ".";
                }
                finished++;
            }
            return "Accepted: right on all " + finished + " cases.";
        } catch (ReflectiveOperationException | LinkageError thrown) {
            Throwable cause = thrown.getCause() == null ? thrown : thrown.getCause();
            if (finished > 0 && cause instanceof VirtualMachineError) return tooSlow(cause instanceof StackOverflowError ? "stack" : "memory");
            String line = java.util.Arrays.stream(cause.getStackTrace()).filter(frame -> "Judge.java".equals(frame.getFileName()))
                .findFirst().map(frame -> " at line " + frame.getLineNumber()).orElse("");
            return "Runtime error" + line + " on " + shown + ": " + cause;
        }
    }
}
