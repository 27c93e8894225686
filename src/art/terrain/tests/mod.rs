mod seams;
mod specimen;
