class Solution {
    public boolean sumGame(String num) {
        // A mark counts as 4.5. Every value is doubled, to avoid fractions.
        int left = 0, right = 0;
        for (int index = 0; index < num.length(); index++) {
            char cell = num.charAt(index);
            int value = cell == '?' ? 9 : 2 * (cell - '0');
            if (index < num.length() / 2) left += value;
            else right += value;
        }
        return left != right;
    }
}
