class Solution {
    public boolean sumGame(String num) {
        // Doubled, so that a mark's 4.5 is a whole number.
        long lean = 0;
        for (int index = 0; index < num.length(); index++) {
            char cell = num.charAt(index);
            int worth = cell == '?' ? 9 : 2 * (cell - '0');
            lean += index < num.length() / 2 ? worth : -worth;
        }
        return lean != 0;
    }
}
