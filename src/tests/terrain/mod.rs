mod printing;
mod seams;
mod specimen;
